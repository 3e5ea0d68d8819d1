import type { SyntaxNode } from "../tree/types.js";

/** The list with one more item. Most hold one or two, and `push` would make room for 17. */
export function withItem<T>(list: T[], item: T): T[] {
  if (list.length === 0) return [item];
  if (list.length === 1) return [list[0] as T, item];
  list.push(item);
  return list;
}

/** A stable counting sort by node, which takes a fraction of the time of `sort`. */
export function inSourceOrder<T extends { readonly node: SyntaxNode }>(
  items: readonly T[],
  nodeCount: number,
): T[] {
  const places = new Uint32Array(nodeCount + 1);
  for (const { node } of items) (places[node.id + 1] as number)++;
  for (let id = 1; id < nodeCount; id++) (places[id] as number) += places[id - 1] as number;
  const sorted = items.slice();
  for (const item of items) sorted[(places[item.node.id] as number)++] = item;
  return sorted;
}
