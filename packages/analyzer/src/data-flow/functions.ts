import { nameOf } from "../names/identifier.js";
import type { Binding, Scope } from "../names/types.js";
import type { SyntaxNode } from "../tree/types.js";
import type { PythonModule } from "../types.js";
import type { Given } from "./invocations.js";
import { ANY_ITEM, isItem, itemAt, type Keys, mayBeSame, whole } from "./keys.js";
import type { Part } from "./stores.js";

/** The name of a function or a class, or the last name of `a.b.c`. */
export function lastName(node: SyntaxNode | undefined): string | undefined {
  const name =
    node?.kind === "identifier" ? node : (node?.field("attribute") ?? node?.field("name"));
  return name && nameOf(name);
}

/** The expressions after the `@` signs of a function or a class. */
export function decoratorsOf({ parent }: SyntaxNode): SyntaxNode[] {
  if (parent?.kind !== "decorated_definition") return [];
  return parent.namedChildren.flatMap(({ kind, namedChildren: [expression] }) =>
    kind === "decorator" && expression ? expression : [],
  );
}

export function hasDecorator(definition: SyntaxNode, names: RegExp): boolean {
  return decoratorsOf(definition).some((one) => names.test(lastName(one) ?? ""));
}

/** The scope whose names a function or a class is among. */
export function homeOf(module: PythonModule, definition: SyntaxNode): Scope | undefined {
  const outer = module.scopeOpenedBy(definition)?.parent;
  return outer?.kind === "type" ? outer.parent : outer;
}

/** The class of a function whose first parameter is its object or that class. */
export function classOfMethod(module: PythonModule, node: SyntaxNode): SyntaxNode | undefined {
  const home = node.kind === "function_definition" ? homeOf(module, node) : undefined;
  return home?.kind === "class" && !hasDecorator(node, /^staticmethod$/) ? home.node : undefined;
}

/** The class of which a parameter is the `self` or the `cls`. */
export function classOfReceiver(module: PythonModule, binding: Binding): SyntaxNode | undefined {
  const { kind, declaration, scope } = binding;
  if (kind !== "parameter" || declaration.parent?.namedChildren[0] !== declaration)
    return undefined;
  return starsOf(declaration) === 0 ? classOfMethod(module, scope.node) : undefined;
}

/** The part of what a function returns or yields that the keys of its result lead to. */
export function resultsOf(module: PythonModule, definition: SyntaxNode, keys: Keys): Part[] {
  const body = definition.field("body");
  if (definition.kind === "lambda") return body ? [{ node: body, keys }] : [];
  const own = (kind: string): SyntaxNode[] =>
    definition.descendants(kind).filter((node) => module.scopeOf(node).node === definition);
  const yielded = isItem(keys[0]) ? keys.slice(1) : whole;
  return [...own("return_statement"), ...own("yield")].flatMap(({ kind, namedChildren }) =>
    namedChildren.map((node) => ({ node, keys: kind === "yield" ? yielded : keys })),
  );
}

function starsOf(parameter: SyntaxNode): number {
  const { kind } =
    parameter.kind === "typed_parameter" ? (parameter.firstChild ?? parameter) : parameter;
  if (kind === "dictionary_splat_pattern") return 2;
  return kind === "list_splat_pattern" || kind === "keyword_separator" ? 1 : 0;
}

/** What a call passes for a parameter. With `isBound`, Python fills the first one itself. */
export function passedFor(
  parameter: Binding,
  keys: Keys,
  { all, positional }: Given,
  isBound: boolean,
): Part[] {
  const { declaration, name, scope } = parameter;
  const list = (declaration.parent?.namedChildren ?? []).filter(
    ({ kind }) => kind !== "positional_separator",
  );
  const index = list.indexOf(declaration);
  const position = index - Number(isBound);
  const inner = isItem(keys[0]) ? keys.slice(1) : whole;
  const stars = starsOf(declaration);
  if (stars === 1)
    return positional.slice(Math.max(0, position)).map((node) => ({ node, keys: inner }));
  const mappings = all
    .filter(({ value }) => value.kind === "dictionary_splat")
    .flatMap(({ value }) => value.namedChildren);
  if (stars === 2) {
    const isLeft = (keyword: string): boolean =>
      scope.variables.get(keyword)?.bindings[0]?.kind !== "parameter" &&
      mayBeSame(itemAt(keyword), isItem(keys[0]) ? (keys[0] as string) : ANY_ITEM);
    const left = all.filter(({ keyword }) => keyword !== undefined && isLeft(keyword));
    return [
      ...left.map(({ value }) => ({ node: value, keys: inner })),
      ...mappings.map((node) => ({ node, keys })),
    ];
  }
  const named = all.find(({ keyword }) => keyword === name);
  if (named) return [{ node: named.value, keys }];
  if (position >= 0 && !list.slice(0, index).some(starsOf)) {
    const spread = positional.findIndex(({ kind }) => kind === "list_splat");
    if (spread >= 0 && spread <= position)
      return positional.slice(spread).map((node) => ({ node, keys: whole }));
    const node = positional[position];
    if (node) return [{ node, keys }];
  }
  return mappings.map((node) => ({ node, keys: [itemAt(name)] }));
}
