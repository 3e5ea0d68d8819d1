import { nameOf, type PythonModule, type SyntaxNode } from "@pyvet/core";
import { definedName, ownerOf, qualifiedName } from "../parsing/definitions.js";
import type { ModuleIndex } from "../project/module-index.js";

/** What other files can reach in a module. It holds no nodes, so the tree can be freed. */
export interface Outline {
  /** Top-level functions, and the methods of top-level classes as `Class.method`. */
  readonly functions: ReadonlySet<string>;
  /** Each top-level class, with the dotted names of its bases. */
  readonly classes: ReadonlyMap<string, readonly string[]>;
  /** The dotted name that each imported or aliased name stands for. */
  readonly aliases: ReadonlyMap<string, string>;
  readonly starred: readonly string[];
}

/** A function, class or method, by its file and its dotted name there. */
export interface Definition {
  readonly file: string;
  readonly name: string;
}

export function outlineOf(module: PythonModule): Outline {
  const isOpen = (node: SyntaxNode): boolean => !node.closest("function_definition");
  const functions = module.nodesOfKind("function_definition").filter(isOpen).map(qualifiedName);
  const classes = module.nodesOfKind("class_definition").filter((node) => !ownerOf(node));
  const aliases = new Map<string, string>();
  for (const { name, scope, value, import: source } of module.bindings) {
    if (scope.kind !== "module") continue;
    const imported = source && (source.member || source.alias ? source.qualifiedName : name);
    const target = imported ?? (value && dottedName(value, module));
    if (target) aliases.set(name, target);
  }
  const basesOf = (node: SyntaxNode): string[] =>
    (node.field("superclasses")?.namedChildren ?? []).flatMap(
      (base) =>
        dottedName(base.kind === "subscript" ? (base.firstChild ?? base) : base, module) ?? [],
    );
  return {
    functions: new Set(functions.filter((name) => name.split(".").length <= 2)),
    classes: new Map(classes.map((node) => [definedName(node), basesOf(node)])),
    aliases,
    starred: module.imports
      .filter(({ member }) => member === "*")
      .map((source) => source.qualifiedName.slice(0, -1)),
  };
}

/** One of the module's own names is marked by a colon, which no dotted name has. */
function dottedName(node: SyntaxNode, module: PythonModule): string | undefined {
  return module.resolve(node)[0] ?? (node.kind === "identifier" ? `:${nameOf(node)}` : undefined);
}

/** Returns a look-up that follows a dotted name through re-exports and base classes. */
export function createDefinitionFinder(
  index: ModuleIndex,
  outlines: ReadonlyMap<string, Outline>,
): (name: string, from: string) => Definition | undefined {
  function find(name: string, from: string, seen: Set<string>): Definition | undefined {
    const { file = from, members = [] } = name.startsWith(":")
      ? { members: name.slice(1).split(".") }
      : (index.locate(name, from) ?? {});
    const [first, ...rest] = members;
    const outline = outlines.get(file);
    // By the first name alone, since an alias that leads back to itself may grow on each turn.
    const key = `${file}\0${first}`;
    if (!outline || !first || seen.has(key)) return undefined;
    seen.add(key);
    const own = [members.slice(0, 2).join("."), first].find((it) => outline.functions.has(it));
    if (own) return { file, name: own };
    const bases = outline.classes.get(first);
    if (bases && rest.length === 0) return { file, name: first };
    const alias = outline.aliases.get(first);
    for (const next of bases ?? (alias ? [alias] : outline.starred.map((star) => star + first))) {
      const found = find([next, ...rest].join("."), file, seen);
      if (found) return found;
    }
    return undefined;
  }
  return (name, from) => find(name, from, new Set());
}
