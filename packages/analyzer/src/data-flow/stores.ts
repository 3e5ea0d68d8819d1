import { words } from "../language/words.js";
import type { Reference, Variable } from "../names/types.js";
import type { SyntaxNode } from "../tree/types.js";
import type { PythonModule } from "../types.js";
import { argumentsOf } from "../values/call-arguments.js";
import { ANY_ITEM, EACH, itemAt, itemKey, KEY, type Keys, keyOf, whole } from "./keys.js";

/** A part of an expression's value. */
export interface Part {
  readonly node: SyntaxNode;
  readonly keys: Keys;
}

/** Something put into the object that a variable holds, as by `a.b = c` or `a.append(c)`. */
export interface Store {
  readonly owner: Reference;
  /** The assignment's target, or the call. */
  readonly node: SyntaxNode;
  /** Where in the object it is put. */
  readonly keys: Keys;
  readonly value: Part;
  /** The statement, if it surely replaces what was there. */
  readonly replacing?: SyntaxNode | undefined;
}

const sequences = new Set(words("pattern_list tuple_pattern list_pattern tuple list"));
const wrappers = new Set(words("as_pattern_target parenthesized_expression list_splat_pattern"));
const addsItem = new Set(words("append appendleft add insert setdefault put put_nowait write"));
const addsItems = new Set(words("extend extendleft update writelines"));

/** What is assigned to a target, by `=`, `+=`, `for` or `with`, through any unpacking. */
export function assignedTo(target: SyntaxNode): Part | undefined {
  const keys: string[] = [];
  let node = target;
  for (let outer = node.parent; outer; node = outer, outer = node.parent) {
    if (sequences.has(outer.kind)) {
      const items = outer.namedChildren;
      const isFixed = items.length < 100 && !items.some(({ kind }) => kind.includes("splat"));
      keys.unshift(isFixed ? itemAt(items.indexOf(node)) : ANY_ITEM);
    } else if (!wrappers.has(outer.kind)) break;
  }
  const owner = node.parent;
  if (node.fieldName === "alias") return owner?.firstChild && { node: owner.firstChild, keys };
  const isLoop = owner?.kind === "for_statement" || owner?.kind === "for_in_clause";
  if (node.fieldName !== "left" || !(isLoop || owner?.kind.endsWith("assignment")))
    return undefined;
  let value = owner?.field("right");
  while (value?.kind === "assignment") value = value.field("right");
  return value && { node: value, keys: isLoop ? [EACH, ...keys] : keys };
}

const storeLists = () => new Map<Variable, readonly Store[]>();

/** In source order. */
export function storesInto(module: PythonModule, variable: Variable): readonly Store[] {
  const known = module.once(storeLists);
  let stores = known.get(variable);
  if (!stores) {
    stores = variable.references
      .flatMap((use) => [...storesAt(use), ...storesByAlias(module, use)])
      .sort((a, b) => a.node.id - b.node.id);
    known.set(variable, stores);
  }
  return stores;
}

/** After `b = a`, what is put into `b` is in `a`. */
function storesByAlias(module: PythonModule, owner: Reference): Store[] {
  const name = owner.node.fieldName === "right" && owner.node.parent?.field("left");
  const alias = name && module.bindingOf(name);
  if (!alias || alias.value !== owner.node || alias.variable.bindings.length > 1) return [];
  return alias.variable.references
    .flatMap(storesAt)
    .map((store) => ({ ...store, owner, replacing: undefined }));
}

function storesAt(owner: Reference): Store[] {
  const keys: string[] = [];
  let { node } = owner;
  const stores: Store[] = [];
  for (let outer = node.parent; outer?.id === node.id - 1; node = outer, outer = node.parent) {
    if (outer.kind === "attribute" || outer.kind === "subscript") keys.push(keyOf(outer));
    else if (outer.kind !== "call") break;
    else {
      const method = keys.pop() ?? "";
      stores.push(...storesByMethod(owner, outer, keys, method));
      if (method !== "setdefault") return stores;
      keys.push(itemKey(argumentsOf(outer).positional[0]));
    }
  }
  const value = keys.length > 0 && assignedTo(node);
  if (!value) return stores;
  const isSure = node.parent?.kind === "assignment" && !keys.includes(ANY_ITEM);
  stores.push({ owner, node, keys, value, replacing: isSure ? node.parent?.parent : undefined });
  const index = keys.at(-1) === ANY_ITEM && node.field("subscript");
  // A computed key is a part of the dict too, but of none of its items.
  if (index)
    stores.push({
      owner,
      node,
      keys: [...keys.slice(0, -1), KEY],
      value: { node: index, keys: whole },
    });
  return stores;
}

function storesByMethod(owner: Reference, call: SyntaxNode, path: Keys, method: string): Store[] {
  if (!addsItem.has(method) && !addsItems.has(method)) return [];
  const given = argumentsOf(call).all;
  const key = method === "setdefault" ? itemKey(given[0]?.value) : ANY_ITEM;
  return given.slice(addsItem.has(method) ? -1 : 0).map(({ keyword, value }) => {
    const inner = addsItem.has(method) ? [key] : keyword ? [itemAt(keyword)] : [];
    return { owner, node: call, keys: [...path, ...inner], value: { node: value, keys: whole } };
  });
}
