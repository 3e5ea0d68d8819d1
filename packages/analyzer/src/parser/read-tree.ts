import { fieldIdOf, kindIdOf, MISSING } from "../tree/grammar.js";
import { allocateTree, treeOfRows } from "../tree/tree-data.js";
import type { TreeData } from "../tree/types.js";
import * as known from "./shortcuts.js";

/** The part of a tree-sitter cursor that both of its builds have. */
export interface Cursor {
  readonly nodeTypeId: number;
  readonly nodeType: string;
  readonly nodeIsNamed: boolean;
  readonly nodeIsMissing: boolean;
  readonly currentFieldId: number;
  readonly currentFieldName: string | null;
  readonly startIndex: number;
  readonly endIndex: number;
  gotoFirstChild(): boolean;
  gotoNextSibling(): boolean;
  gotoParent(): boolean;
}

/** One build of tree-sitter. */
export interface Backend {
  readonly name: "native" | "wasm";
  parse(text: string): TreeData;
}

const IDENTIFIER = kindIdOf("identifier");
const STRING = kindIdOf("string");
const stringParts = ["string_start", "string_content", "string_end"].map((kind) => kindIdOf(kind));

/** Copies trees out of tree-sitter. It learns one build's numbers for kinds and fields as it goes. */
export class TreeReader {
  readonly #kinds = new Int16Array(0x10000).fill(-1);
  readonly #fields = new Uint8Array(0x100);

  /** `count` is tree-sitter's number of nodes, which is exact only in a tree with no error. */
  read(source: string, cursor: Cursor, count: number, hasError: boolean): TreeData {
    return hasError ? this.#readPlainly(source, cursor) : this.#readSound(source, cursor, count);
  }

  #readPlainly(source: string, cursor: Cursor): TreeData {
    const rows: number[] = [];
    for (let id = 0, parent = -1; id === 0 || parent >= 0; id++) {
      const field = this.#fieldAt(cursor) | (cursor.nodeIsMissing ? MISSING : 0);
      rows.push(this.#kindAt(cursor), field, cursor.startIndex, cursor.endIndex, parent);
      if (cursor.gotoFirstChild()) parent = id;
      else {
        for (; parent >= 0 && !cursor.gotoNextSibling(); cursor.gotoParent()) {
          parent = rows[parent * 5 + 4] as number;
        }
      }
    }
    return treeOfRows(source, rows);
  }

  #readSound(source: string, cursor: Cursor, count: number): TreeData {
    const data = allocateTree(source, count);
    const { kindIds, fieldIds, starts, ends, parents, lastIds } = data;
    let parent = -1;
    let parentKind = 0;
    let position = 0;
    for (let id = 0; id < count; id++) {
      let start = -1;
      let kind = 0;
      if (id === parent + 1 && known.spansChildren[parentKind]) start = starts[parent] as number;
      else if (id > 0 && !known.holdsText[parentKind]) {
        start = known.nextTokenStart(source, position);
        if (start >= 0) {
          kind = known.childKinds[parentKind]?.[lastIds[parent] as number] ?? 0;
          kind ||= known.tokenOfCharacter[source.charCodeAt(start)] as number;
        }
      }
      if (start < 0) start = cursor.startIndex;
      kind ||= this.#kindAt(cursor);
      kindIds[id] = kind;
      parents[id] = parent;
      starts[id] = start;

      // Until a node is closed, its entry in `lastIds` counts its children.
      const shape = known.shapes[parentKind];
      if (shape && !known.isExtra[kind])
        fieldIds[id] = shape[(lastIds[parent] as number)++] as number;
      else if (!known.hasNoFields[parentKind] && !known.neverInField[kind]) {
        fieldIds[id] = this.#fieldAt(cursor);
      }

      const length = known.tokenLengths[kind] as number;
      const stringEnd = kind === STRING ? known.plainStringEnd(source, start) : -1;
      if (length === 0 && stringEnd < 0 && !known.isLeaf[kind] && cursor.gotoFirstChild()) {
        parent = id;
        parentKind = kind;
        continue;
      }
      if (length > 0) position = start + length;
      else position = kind === IDENTIFIER ? known.identifierEnd(source, start) : stringEnd;
      if (position < 0) position = cursor.endIndex;
      ends[id] = position;
      let last = id;
      if (stringEnd >= 0) id = addStringParts(data, id);
      lastIds[last] = id;

      while (parent >= 0) {
        const isLast =
          known.shapes[parentKind]?.length === lastIds[parent] ||
          (known.closesParent[kindIds[last] as number] && known.spansChildren[parentKind]);
        if (!isLast && cursor.gotoNextSibling()) break;
        cursor.gotoParent();
        if (!known.spansChildren[parentKind]) position = cursor.endIndex;
        ends[parent] = position;
        lastIds[parent] = id;
        last = parent;
        parent = parents[parent] as number;
        parentKind = parent < 0 ? 0 : (kindIds[parent] as number);
      }
    }
    return data;
  }

  #kindAt(cursor: Cursor): number {
    const symbol = cursor.nodeTypeId & 0xffff;
    if (this.#kinds[symbol] === -1) {
      this.#kinds[symbol] = Math.max(kindIdOf(cursor.nodeType, cursor.nodeIsNamed), 0);
    }
    return this.#kinds[symbol] as number;
  }

  #fieldAt(cursor: Cursor): number {
    const field = cursor.currentFieldId;
    if (!field) return 0;
    this.#fields[field] ||= fieldIdOf(cursor.currentFieldName ?? "");
    return this.#fields[field] as number;
  }
}

/** Writes the quotes and the text of a plain string after its own row, and gives the last id. */
function addStringParts(data: TreeData, string: number): number {
  const { source, kindIds, starts, ends, parents, lastIds } = data;
  const [start, end] = [starts[string] as number, ends[string] as number];
  const quotes = source[start + 1] === source[start] ? 3 : 1;
  const edges = [start, start + quotes, end - quotes, end];
  stringParts.forEach((kind, index) => {
    const id = string + 1 + index;
    kindIds[id] = kind;
    starts[id] = edges[index] as number;
    ends[id] = edges[index + 1] as number;
    parents[id] = string;
    lastIds[id] = id;
  });
  return string + stringParts.length;
}
