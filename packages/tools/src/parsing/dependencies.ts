import {
  builtinNames,
  nameOf,
  nearestName,
  type PythonModule,
  type Reference,
  type SyntaxNode,
} from "@pyvet/core";
import type { SourceOptions } from "../options.js";
import { parse } from "../source.js";
import { ToolError } from "../tool-error.js";
import { qualifiedName, withDecorators } from "./definitions.js";

/** Each list is sorted, and has no repeats. */
export interface FunctionDependencies {
  /** What the imported names stand for: `numpy`, `pathlib.Path`. */
  imports: string[];
  /** As written: `np.array`. A method of anything but a name is `.strip`. */
  calls: string[];
  /** Globals that are read or written, imports and builtins aside. */
  globalsUsed: string[];
  /** The function's own variables, its parameters included. */
  localsDefined: string[];
}

/** What a function uses, in its decorators, annotations, defaults and inner functions too. */
export function getFunctionDependencies(
  code: string,
  functionName: string,
  options?: SourceOptions,
): FunctionDependencies {
  const module = parse(code, options);
  const definition = findFunction(module, functionName.trim());
  const whole = withDecorators(definition);
  const uses = module.references.filter(({ node }) => whole.contains(node));
  const writes = module.bindings.filter(
    ({ node, variable, scope }) =>
      variable.scope.kind === "module" && scope.kind !== "module" && whole.contains(node),
  );
  const imports = [
    ...module.imports.filter(({ node }) => whole.contains(node)),
    ...uses.flatMap(({ bindings }) => bindings.flatMap((binding) => binding.import ?? [])),
  ];
  const globals = [
    ...uses.filter((use) => isGlobal(module, use)),
    ...writes.filter(({ kind }) => kind !== "import"),
  ];
  const locals = [...(module.scopeOpenedBy(definition)?.variables.values() ?? [])];
  return {
    imports: sortedSet(imports.map((source) => source.qualifiedName)),
    calls: sortedSet(whole.descendants("call").map((call) => calleeName(call.field("function")))),
    globalsUsed: sortedSet(globals.map(({ name }) => name)),
    localsDefined: sortedSet(locals.map(({ name, bindings }) => bindings[0]?.name ?? name)),
  };
}

/** The last definition of a name is the one in force, as after `@overload`. */
function findFunction(module: PythonModule, name: string): SyntaxNode {
  const byName = new Map(
    module.nodesOfKind("function_definition").map((node) => [qualifiedName(node), node]),
  );
  const names = [...byName.keys()];
  const matches = byName.has(name) ? [name] : names.filter((each) => each.endsWith(`.${name}`));
  if (matches.length === 1) return byName.get(matches[0] as string) as SyntaxNode;
  if (matches.length > 1) {
    throw new ToolError(`Several functions are named "${name}". Use one of: ${list(matches)}.`);
  }
  const nearest = nearestName(name, names);
  const known = names.length > 0 ? `Use one of: ${list(names)}.` : "It defines none.";
  const advice = nearest ? `Did you mean "${nearest}"?` : known;
  throw new ToolError(`The function "${name}" is not found in the source. ${advice}`);
}

function list(names: readonly string[]): string {
  return names.slice(0, 20).join(", ") + (names.length > 20 ? ", …" : "");
}

function isGlobal(module: PythonModule, { name, variable }: Reference): boolean {
  if (!variable) return name !== "__class__" && !builtinNames(module.target).has(name);
  return (
    variable.scope.kind === "module" && variable.bindings.some(({ kind }) => kind !== "import")
  );
}

function calleeName(callee: SyntaxNode | undefined): string {
  let path = "";
  let node = callee;
  while (node?.kind === "attribute" || node?.kind === "parenthesized_expression") {
    if (node.kind === "attribute") path = `.${nameOf(node.field("attribute") ?? node)}${path}`;
    node = node.namedChildren[0];
  }
  // tree-sitter may take the star of `[*f(x)]` as part of the callee.
  if (node?.kind === "list_splat") return calleeName(node.namedChildren[0]) + path;
  return node?.kind === "identifier" ? nameOf(node) + path : path;
}

function sortedSet(names: readonly string[]): string[] {
  return [...new Set(names)].filter(Boolean).sort();
}
