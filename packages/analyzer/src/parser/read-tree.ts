import { words } from "../language/words.js";
import { fieldIdOf, kindIdOf, kindNames, MISSING, nodeKinds } from "../tree/grammar.js";
import { treeOfRows } from "../tree/tree-data.js";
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

const tableOf = (kinds: string): Uint8Array => {
  const names = words(kinds);
  return Uint8Array.from(kindNames, (kind, id) =>
    Number(id < nodeKinds.length && names.includes(kind)),
  );
};

// Each use of the cursor is a call out of JavaScript. In a tree with no error, the grammar has some answers.

/** The length of each token that is spelled as it is named. `not in` and `is not` have parts. */
const tokenLength = Uint8Array.from(kindNames, (kind, id) =>
  id < nodeKinds.length || kind.includes(" ") ? 0 : kind.length,
);
const isLeaf = tableOf("comment false identifier integer none string_end string_start true");
/** Common kinds that begin with their first child and end with their last. */
const spansChildren = tableOf(`
  argument_list assignment attribute binary_operator boolean_operator call comparison_operator
  default_parameter expression_statement keyword_argument list pair parameters return_statement
  string subscript tuple
`);
const hasNoFields = tableOf(`
  argument_list dictionary expression_statement list module parameters return_statement string tuple
`);

/** Copies trees out of tree-sitter. It learns one build's numbers for kinds and fields as it goes. */
export class TreeReader {
  readonly #kinds = new Int16Array(0x10000).fill(-1);
  readonly #fields = new Uint8Array(0x100);

  read(source: string, cursor: Cursor, hasError: boolean): TreeData {
    const isSound = !hasError;
    let rows = new Int32Array(5 * ((source.length >> 2) + 16));
    let at = 0;
    for (let parent = -1; at === 0 || parent >= 0; at += 5) {
      if (at === rows.length) rows = doubled(rows);
      const kind = this.#kindAt(cursor);
      const length = isSound ? (tokenLength[kind] as number) : 0;
      const isPlain = isSound && parent >= 0 && hasNoFields[rows[parent * 5] as number];
      rows[at] = kind;
      if (!isPlain)
        rows[at + 1] = this.#fieldAt(cursor) | (hasError && cursor.nodeIsMissing ? MISSING : 0);
      rows[at + 4] = parent;
      if (!(isSound && spansChildren[kind])) {
        const start = cursor.startIndex;
        rows[at + 2] = start;
        rows[at + 3] = length > 0 ? start + length : cursor.endIndex;
      }
      if (length === 0 && !(isSound && isLeaf[kind]) && cursor.gotoFirstChild()) {
        parent = at / 5;
        continue;
      }
      for (let last = at; parent >= 0 && !cursor.gotoNextSibling(); cursor.gotoParent()) {
        const row = parent * 5;
        if (isSound && spansChildren[rows[row] as number]) {
          rows[row + 2] = rows[row + 5 + 2] as number;
          rows[row + 3] = rows[last + 3] as number;
        }
        last = row;
        parent = rows[row + 4] as number;
      }
    }
    return treeOfRows(source, rows.subarray(0, at));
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

function doubled(rows: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(rows.length * 2);
  larger.set(rows);
  return larger;
}
