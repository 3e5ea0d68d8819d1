import type { TreeData } from "./types.js";

/** The arrays share one buffer, since each buffer is slow to make. */
export function allocateTree(source: string, count: number): TreeData {
  const buffer = new ArrayBuffer(count * 19);
  return {
    source,
    starts: new Uint32Array(buffer, 0, count),
    ends: new Uint32Array(buffer, count * 4, count),
    parents: new Int32Array(buffer, count * 8, count),
    lastIds: new Uint32Array(buffer, count * 12, count),
    kindIds: new Uint16Array(buffer, count * 16, count),
    fieldIds: new Uint8Array(buffer, count * 18, count),
  };
}

/** Makes a tree from five numbers for each node, parents first: kind, field, start, end, parent. */
export function treeOfRows(source: string, rows: ArrayLike<number>): TreeData {
  const data = allocateTree(source, rows.length / 5);
  const { kindIds, fieldIds, starts, ends, parents, lastIds } = data;
  for (let id = 0, at = 0; at < rows.length; id++) {
    kindIds[id] = rows[at++] as number;
    fieldIds[id] = rows[at++] as number;
    starts[id] = rows[at++] as number;
    ends[id] = rows[at++] as number;
    parents[id] = rows[at++] as number;
  }
  for (let id = parents.length - 1; id > 0; id--) {
    lastIds[id] ||= id;
    lastIds[parents[id] as number] ||= lastIds[id] as number;
  }
  return data;
}
