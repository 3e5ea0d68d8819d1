import type { DataFlow, PythonModule, SyntaxNode } from "@pyvet/analyzer";
import { globFilter, isInstanceName, nameFilter, qualify } from "./name-filter.js";

/** To see `all` takes a look into every imported file. That is free only along a search, which opens them anyway. */
export type ReExports = "all" | "not-renamed" | "same-package";

/** A module, and the way to what it imports from its project. */
export interface NameSource {
  readonly module: PythonModule;
  readonly flow?: Pick<DataFlow, "instancesOf" | "reExportsOf"> | undefined;
  /** Only taint rules see a library's. Such a re-export often bridges versions, which another rule's fix would undo. */
  readonly reExports?: ReExports | undefined;
}

/** The first of some names that a node may stand for. */
export type NameFinder = (source: NameSource, node: SyntaxNode) => string | undefined;

/** Looks for names that are written as for `resolves`. */
export function nameFinder(names: readonly string[]): NameFinder {
  const wanted = nameFilter(names);
  const leads: { [Kind in ReExports]?: (name: string) => boolean } = {};
  const findPlain: NameFinder = ({ module, flow, reExports = "same-package" }, node) => {
    const own = module.resolve(node);
    const found = own.find(wanted);
    if (found || !flow || own.length === 0) return found;
    leads[reExports] ??= reExportTest(names, reExports);
    return own.some(leads[reExports]) ? flow.reExportsOf(node).find(wanted) : undefined;
  };
  if (!names.some(isInstanceName)) return findPlain;
  const endsWell = endingTest(names);
  return (source, node) =>
    findPlain(source, node) ??
    source.module.resolveInstance(node).find(wanted) ??
    (source.flow && endsWell(node) ? source.flow.instancesOf(node).find(wanted) : undefined);
}

/** Lists the nodes that may stand for some instances, each with its names. */
export function instanceLister(
  names: readonly string[],
): (source: NameSource) => Iterable<readonly [SyntaxNode, readonly string[]]> {
  const libraries = qualify(names.filter(isInstanceName)).map(libraryOf);
  if (libraries.length === 0) return () => [];
  const isWanted = globFilter(libraries);
  const endsWell = endingTest(names);
  const wantsObjects = names.some((name) => name.endsWith("()"));
  return function* ({ module, flow }) {
    if (module.once(findLibraries).some(isWanted))
      for (const node of module.once(findInstances)) yield [node, module.resolveInstance(node)];
    if (!flow) return;
    const nodes = wantsObjects
      ? new Set([...resolvedNodes(module), ...module.once(findInstances)])
      : module.nodesOfKind("attribute");
    for (const node of nodes) if (endsWell(node)) yield [node, flow.instancesOf(node)];
  };
}

/** Other files are read only for a node that ends as one of the instances' names does. */
function endingTest(names: readonly string[]): (node: SyntaxNode) => boolean {
  const instances = names.filter(isInstanceName);
  if (instances.some((name) => name.endsWith("()"))) return ({ kind }) => !kind.includes("import");
  const isEnding = globFilter(instances.map((name) => name.slice(name.lastIndexOf(".") + 1)));
  return (node) => node.kind === "attribute" && isEnding(node.field("attribute")?.text ?? "");
}

/** Whether an imported name may lead to one of these, so that its file is worth reading. */
export function reExportTest(names: readonly string[], kind: ReExports): (name: string) => boolean {
  if (kind === "all") return () => true;
  const endsSame = sameEndingTest(names);
  if (kind === "not-renamed") return endsSame;
  const packages = new Set(names.map(libraryOf));
  return (name) => packages.has(libraryOf(name)) && endsSame(name);
}

/** Whether a name ends as one of these does, which a final `*` alone does not show. */
function sameEndingTest(names: readonly string[]): (name: string) => boolean {
  const plain = names.filter((name) => !isInstanceName(name));
  const isEnding = globFilter(plain.flatMap((name) => /[^.]+(?:\.\*)?$/.exec(name) ?? []));
  return (name) => {
    const dot = name.lastIndexOf(".");
    return (
      isEnding(name.slice(dot + 1)) || isEnding(name.slice(name.lastIndexOf(".", dot - 1) + 1))
    );
  };
}

const libraryOf = (name: string): string => name.split(/[.(]/, 1)[0] as string;

function findLibraries(module: PythonModule): string[] {
  const names = new Set<string>();
  for (const node of resolvedNodes(module))
    for (const name of module.resolve(node)) names.add(name);
  return [...new Set([...names].map(libraryOf))];
}

const holders =
  "call attribute await parenthesized_expression named_expression boolean_operator conditional_expression";

function findInstances(module: PythonModule): SyntaxNode[] {
  const others = holders.split(" ").flatMap((kind) => module.nodesOfKind(kind));
  // In source order, most of what a node depends on is known already.
  return [...module.references.map(({ node }) => node), ...others]
    .sort((a, b) => a.end - b.end || b.id - a.id)
    .filter((node) => module.resolveInstance(node).length > 0);
}

/** Every node that stands for a qualified name, once. */
export function resolvedNodes(module: PythonModule): ReadonlySet<SyntaxNode> {
  return module.once(findResolved);
}

/** Whatever resolves is an import, is a name that does, or has a child that does. */
function findResolved(module: PythonModule): Set<SyntaxNode> {
  const found = new Set(module.imports.map(({ statement }) => statement));
  for (const reference of module.references) {
    let node: SyntaxNode | undefined = reference.node;
    for (; node && module.resolve(node).length > 0 && !found.has(node); node = node.parent) {
      found.add(node);
    }
  }
  return found;
}
