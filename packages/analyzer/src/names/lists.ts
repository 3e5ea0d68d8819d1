import type { SyntaxNode } from "../tree/types.js";

/** The list with one more item. Most hold one or two, and `push` would make room for 17. */
export function withItem<T>(list: T[], item: T): T[] {
  if (list.length === 0) return [item];
  if (list.length === 1) return [list[0] as T, item];
  list.push(item);
  return list;
}

/** Sorts in place. The order of evaluation is nearly that of the source, so few items move. */
export function inSourceOrder<T extends { readonly node: SyntaxNode }>(items: T[]): T[] {
  let movesLeft = 8 * items.length;
  for (let index = 1; index < items.length && movesLeft > 0; index++) {
    const item = items[index] as T;
    let to = index;
    for (; to > 0 && (items[to - 1] as T).node.id > item.node.id; to--) {
      items[to] = items[to - 1] as T;
    }
    items[to] = item;
    movesLeft -= index - to;
  }
  return movesLeft > 0 ? items : items.sort((a, b) => a.node.id - b.node.id);
}
