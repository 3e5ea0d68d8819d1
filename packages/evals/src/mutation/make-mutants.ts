import type { PythonModule, SyntaxNode } from "@pyvet/analyzer";
import { operators } from "./operators.js";

/** A variant of a module's source, with `text` from `start` to `end`. */
export interface Mutant {
  operator: string;
  start: number;
  end: number;
  text: string;
  /** Set where the change is the whole of this parameter's default. */
  parameter?: string;
}

const exempt = /#\s*pragma:\s*no mutate\b/i;
const reporting =
  /^(print|warnings\.warn|(\w+\.)*_?(log|logger|logging)\.(debug|info|warning|error|exception|critical|log))$/i;
const literal = /^(integer|float|true|false)$/;

/** The mutants of one `function_definition`, in source order. No two are the same. */
export function makeMutants(module: PythonModule, definition: SyntaxNode): Mutant[] {
  const body = definition.field("body");
  const defaults = (definition.field("parameters")?.namedChildren ?? [])
    .flatMap((parameter) => parameter.field("value") ?? [])
    .filter(({ kind }) => literal.test(kind));
  const mutants = new Map<string, Mutant>();
  for (const [operator, kinds, apply] of operators) {
    const sites = kinds.flatMap((kind) => definition.descendants(kind));
    for (const site of sites) {
      const isDefault = defaults.includes(site);
      if (!isDefault && !(body?.contains(site) && isBehaviour(site, definition))) continue;
      const parameter = isDefault ? site.parent?.field("name")?.text : undefined;
      for (const { node, text } of apply(site, module)) {
        const { start, end } = node;
        if (exempt.test(module.lineText(module.position(start).line))) continue;
        mutants.set(`${start} ${end} ${text}`, { operator, start, end, text, parameter });
      }
    }
  }
  return [...mutants.values()].sort((a, b) => a.start - b.start);
}

/** Annotations, docstrings, logging and the wording of errors are not what a spec is there to pin. */
function isBehaviour(site: SyntaxNode, definition: SyntaxNode): boolean {
  const value = site.kind === "expression_statement" ? site.firstChild : site;
  if (site.kind === "string" && site.parent?.kind === "expression_statement") return false;
  for (let node = value; node && node !== definition; node = node.parent) {
    const isMessage =
      node.parent?.kind === "raise_statement" ||
      (node.parent?.kind === "assert_statement" && node !== node.parent.namedChildren[0]);
    const isReport = node.kind === "call" && reporting.test(node.field("function")?.text ?? "");
    if (node.kind === "type" || isMessage || isReport) return false;
  }
  return true;
}

/** The mutant's line, and a unified diff's hunk. `offset` is added to the module's line numbers. */
export function describeMutant(
  module: PythonModule,
  { start, end, text }: Mutant,
  offset: number,
): { line: number; diff: string } {
  const [first, last] = [module.position(start).line, module.position(end).line];
  const before = module.source.slice(module.lineStart(first), start);
  const after = module.source.slice(end, module.lineStart(last + 1)).trimEnd();
  const linesWith = (middle: string): string[] => (before + middle + after).split(/\r?\n/);
  const [removed, added] = [linesWith(module.source.slice(start, end)), linesWith(text)];
  const line = first + offset;
  const diff = [
    `@@ -${line},${removed.length} +${line},${added.length} @@`,
    ...removed.map((one) => `-${one}`),
    ...added.map((one) => `+${one}`),
  ];
  return { line, diff: diff.join("\n") };
}
