import { kindNames } from "./grammar.js";

/**
 * Links the nodes of each kind, in one pass. Item `kindId` is the first such node, and item
 * `kindNames.length + id` is the next after `id`; -1 ends a list.
 */
export function linkKinds(kindIds: Uint16Array): Int32Array {
  const heads = kindNames.length;
  const links = new Int32Array(heads + kindIds.length).fill(-1, 0, heads);
  for (let id = kindIds.length - 1; id >= 0; id--) {
    const kind = kindIds[id] as number;
    links[heads + id] = links[kind] as number;
    links[kind] = id;
  }
  return links;
}
