import type { SyntaxNode } from "../tree/types.js";
import type { PythonModule } from "../types.js";
import { Callers } from "./callers.js";
import { Files } from "./files.js";
import { ImportedNames } from "./imported-names.js";
import { Meanings } from "./meanings.js";
import { noProject, type Project } from "./project.js";
import { isReachable } from "./reachability.js";
import { type Found, Search } from "./search.js";
import type { DataFlow, Origin, Place, SourceFile, TraceStep } from "./types.js";
import { quote, type Step } from "./value.js";

const MOST_PARTS = 1000;
/** Once a file's values have had this many parts in all, each gets only its nearest few. */
const MOST_PARTS_IN_ALL = 50_000;
const FEW_PARTS = 20;

/** The flow of values through a module. With a project, it is followed into other files too. */
export function dataFlowOf(
  module: PythonModule,
  file = "<code>",
  project: Project = noProject,
): DataFlow {
  const own = { file, module };
  const files = new Files(own, project);
  const meanings = new Meanings(files);
  const callers = new Callers(files, meanings);
  const imported = new ImportedNames(meanings);
  const opened = (from: SourceFile | undefined): SourceFile =>
    from ? (files.open(from.file) ?? from) : own;
  let alone: DataFlow | undefined;
  let partsLeft = MOST_PARTS_IN_ALL;
  return {
    tracer(query) {
      const search = new Search(own, meanings, callers, imported, query);
      return (node) => {
        const found = search.find(node);
        return found && originOf(found, own, node);
      };
    },
    partsOf(start) {
      if (project !== noProject) {
        alone ??= dataFlowOf(module, file);
        return alone.partsOf(start);
      }
      const parts = new Set<SyntaxNode>();
      const collect = ({ node }: Place): boolean => {
        parts.add(node);
        if (node.fieldName === "right" && node.parent?.kind.endsWith("assignment"))
          parts.add(node.parent);
        return false;
      };
      const most = partsLeft > 0 ? MOST_PARTS : FEW_PARTS;
      new Search(own, meanings, callers, imported, { isSource: collect }, 3 * most).find(start);
      partsLeft -= parts.size;
      return [...parts].slice(0, most);
    },
    definitionsOf: (node, from) =>
      meanings
        .definitionsOf(opened(from), node)
        .filter(({ kind }) => kind !== "object")
        .map(({ at, node: definition }) => ({ ...at, node: definition })),
    callersOf: (definition, from) =>
      callers
        .of(opened(from), definition)
        .filter(({ given }) => !given)
        .map(({ at, call }) => ({ ...at, node: call })),
    instancesOf: (node, from) => imported.instancesOf(opened(from), node),
    reExportsOf: (node, from) => imported.reExportsOf(opened(from), node),
    isReachable: (node) => isReachable(module, node),
  };
}

function originOf({ source, steps }: Found, own: SourceFile, end: SyntaxNode): Origin {
  const { at, node, binding } = source;
  const read = binding ? node : wholeRead(node);
  const name = binding?.kind === "parameter" ? `the parameter ${binding.name}` : quote(at, read);
  const { line } = at.module.position(read.start);
  const place =
    at !== own
      ? ` (${at.file}:${line})`
      : binding?.scope.node.contains(end)
        ? ""
        : ` (line ${line})`;
  const first = { at, node: read, message: `The value comes from ${name}.` };
  const last = { at: own, node: end, message: "It is used here." };
  return {
    ...at,
    node,
    description: name + place,
    get trace() {
      return [first, ...steps, last].map(traceStep);
    },
  };
}

/** `request.args.get("q")` for `request.args`. */
function wholeRead(start: SyntaxNode): SyntaxNode {
  let node = start;
  while (node.parent?.id === node.id - 1 && /^(attribute|subscript|call)$/.test(node.parent.kind)) {
    if (node.kind === "call" || node.kind === "subscript") break;
    node = node.parent;
  }
  return node;
}

function traceStep({ at: { file, module }, node, message }: Step): TraceStep {
  const end = module.position(node.end);
  return {
    file,
    ...module.position(node.start),
    endLine: end.line,
    endColumn: end.column,
    message,
  };
}
