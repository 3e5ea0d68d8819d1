import { words } from "../language/words.js";
import { fieldIdOf, kindIdOf, kindNames, MISSING, nodeKinds } from "../tree/grammar.js";
import type { TreeData } from "../tree/types.js";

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

const among = (kinds: string): Uint8Array => {
  const flags = new Uint8Array(kindNames.length);
  for (const kind of words(kinds)) flags[kindIdOf(kind)] = 1;
  return flags;
};

// Each question to a cursor is a call out of JavaScript, and together they can cost as much as
// the parse. In a tree without errors the grammar answers nearly half of them.
const isLeaf = among(`
  comment ellipsis escape_interpolation escape_sequence false float identifier integer
  line_continuation none string_end string_start true type_conversion
`);
const hasNoFields = among(`
  argument_list assert_statement await concatenated_string decorator dictionary dotted_name
  expression_list expression_statement list module parameters parenthesized_expression pattern_list
  return_statement set slice string string_content tuple type
`);
/** Kinds with no hidden token at either end, so that they span just their children. */
const spansChildren = among(`
  argument_list assignment attribute binary_operator boolean_operator call comparison_operator
  default_parameter dictionary dotted_name expression_statement keyword_argument list pair
  parameters parenthesized_expression return_statement string subscript tuple type
`);
/** The length of each token that is spelt one way and has no children; otherwise 0. */
const tokenLengths = Uint8Array.from(kindNames, (kind, id) =>
  id < nodeKinds.length || kind.includes(" ") ? 0 : kind.length,
);
const neverInField = new Uint8Array(kindNames.length);
for (const token of words("( ) [ ] { } . = : def class if return")) {
  neverInField[kindIdOf(token, false)] = 1;
}

/** Copies trees out of tree-sitter. It learns one build's numbers for kinds and fields as it goes. */
export class TreeReader {
  readonly #kinds = new Int16Array(0x10000).fill(-1);
  readonly #fields = new Uint8Array(0x100);

  /** `count` is the number of nodes; `sound` says that the tree has no error. */
  read(source: string, cursor: Cursor, count: number, sound: boolean): TreeData {
    const data = allocateTree(source, count);
    const { kindIds, fieldIds, starts, ends, parents, lastIds } = data;
    let parent = -1;
    for (let id = 0; id < count; id++) {
      const kind = this.#kindAt(cursor);
      const parentKind = parent < 0 ? 0 : (kindIds[parent] as number);
      const start =
        sound && id === parent + 1 && spansChildren[parentKind]
          ? (starts[parent] as number)
          : cursor.startIndex;
      kindIds[id] = kind;
      parents[id] = parent;
      starts[id] = start;
      if (!(sound && (hasNoFields[parentKind] || neverInField[kind]))) {
        fieldIds[id] = this.#fieldAt(cursor);
      }
      const length = sound ? (tokenLengths[kind] as number) : 0;
      if (length > 0) ends[id] = start + length;
      else {
        if (!(sound && spansChildren[kind])) ends[id] = cursor.endIndex;
        if (!(sound && isLeaf[kind]) && cursor.gotoFirstChild()) {
          parent = id;
          continue;
        }
        if (!sound && ends[id] === start && cursor.nodeIsMissing) {
          fieldIds[id] = (fieldIds[id] as number) | MISSING;
        }
      }
      lastIds[id] = id;
      for (let last = id; parent >= 0 && !cursor.gotoNextSibling(); ) {
        cursor.gotoParent();
        lastIds[parent] = id;
        if (sound && spansChildren[kindIds[parent] as number]) ends[parent] = ends[last] as number;
        last = parent;
        parent = parents[parent] as number;
      }
      if (parent < 0) return id + 1 === count ? data : truncateTree(data, id + 1);
    }
    // tree-sitter's count leaves out some of the nodes of a tree with errors.
    while (cursor.gotoParent());
    return this.read(source, cursor, count * 2, sound);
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

export function truncateTree(data: TreeData, count: number): TreeData {
  return {
    source: data.source,
    starts: data.starts.subarray(0, count),
    ends: data.ends.subarray(0, count),
    parents: data.parents.subarray(0, count),
    lastIds: data.lastIds.subarray(0, count),
    kindIds: data.kindIds.subarray(0, count),
    fieldIds: data.fieldIds.subarray(0, count),
  };
}
