import type { TokenKind } from "../../syntax/tokens/kinds.js";
import type { Scanner } from "../../syntax/tokens/scanner.js";
import { fieldIdOf, kindIdOf, kindNames } from "../../tree/grammar.js";
import { allocateTree } from "../../tree/tree-data.js";
import type { TreeData } from "../../tree/types.js";

/** Thrown at a construct that is left to tree-sitter. */
export const declined: unique symbol = Symbol("declined");

export function decline(): never {
  throw declined;
}

/** A row is a kind, a field, a start, an end, and the first row of its descendants. */
const ROW = 5;
const [KIND, FIELD, START, END, FIRST] = [0, 1, 2, 3, 4];
const IDENTIFIER = kindIdOf("identifier");

/** One tree is built at a time, so all that fit use the same rows: fresh memory is slow. */
const sharedRows = new Int32Array(ROW * 100_000);

/**
 * A cursor over the tokens of valid Python, and the nodes made from them so far. A node is written
 * after its children, so `a.b` can wrap `a` once the dot is seen: `close` takes what `open` gave.
 */
export class Builder {
  readonly source: string;
  /** The current token's kind. Read it through `at` where a call may have moved the cursor. */
  kind: TokenKind;
  start: number;
  end: number;
  readonly #kinds: readonly TokenKind[];
  readonly #offsets: Int32Array;
  readonly #extras: readonly number[];
  #index = 0;
  #extraIndex = 0;
  /** Where the next comment or line continuation starts, or else the end of the source. */
  #nextExtra: number;
  #rows = sharedRows;
  #size = 0;

  constructor({ source, kinds, offsets, extras }: Scanner) {
    this.source = source;
    this.kind = kinds[0] as TokenKind;
    this.#kinds = kinds;
    this.#offsets = offsets;
    this.#extras = extras;
    this.#nextExtra = extras[0] ?? source.length;
    this.start = offsets[0] as number;
    this.end = offsets[1] as number;
  }

  /** As `open`, inside a token. */
  get mark(): number {
    return this.#size;
  }

  /** The kind of the node that was finished last. */
  get last(): string {
    return kindNames[this.#rows[this.#size - ROW + KIND] as number] as string;
  }

  /** Where the next comment or line continuation starts, if one lies before the current token. */
  get extraStart(): number | undefined {
    return this.#nextExtra < this.start ? this.#nextExtra : undefined;
  }

  at(kind: TokenKind): boolean {
    return this.kind === kind;
  }

  atWord(word: string): boolean {
    return this.end - this.start === word.length && this.source.startsWith(word, this.start);
  }

  peek(ahead: number): TokenKind {
    return this.#kinds[this.#index + ahead] ?? "end";
  }

  /** Moves past the current token, and makes no node of it. */
  skip(): void {
    const index = this.#index + 1;
    if (index === this.#kinds.length) return;
    this.#index = index;
    this.kind = this.#kinds[index] as TokenKind;
    this.start = this.#offsets[2 * index] as number;
    this.end = this.#offsets[2 * index + 1] as number;
  }

  /** Begins a node at the current token. Comments before that token stay outside the node. */
  open(): number {
    while (this.#nextExtra < this.start) this.takeExtra();
    return this.#size;
  }

  /** Wraps the nodes made since `mark`. By default, the node spans them. */
  close(kind: string, mark: number, start?: number, end?: number): void {
    const rows = this.#rows;
    const from = start ?? (rows[mark + START] as number);
    this.#add(kindIdOf(kind), from, end ?? (rows[this.#size - ROW + END] as number), mark);
  }

  /** Wraps the two words of `not in` or `is not`. */
  closeToken(kind: string, mark: number): void {
    this.close("ERROR", mark);
    this.#rows[this.#size - ROW + KIND] = kindIdOf(kind, false);
  }

  /** Adds a node with no children, and leaves the cursor where it is. */
  span(kind: string, start: number, end: number, named = true): void {
    this.#add(kindIdOf(kind, named), start, end, this.#size);
  }

  /** Takes the current token as a node of this kind. */
  leaf(kind: string, named = true): void {
    this.#takeAs(kindIdOf(kind, named));
  }

  /** Takes a keyword or an operator. */
  take(kind: TokenKind = this.kind): void {
    if (!this.eat(kind)) decline();
  }

  eat(kind: TokenKind): boolean {
    if (this.kind !== kind) return false;
    this.#takeAs(kindIdOf(kind, false));
    return true;
  }

  /** Takes a token, inside a named node of its own. */
  wrap(kind: string): void {
    const mark = this.open();
    this.take();
    this.close(kind, mark);
  }

  name(): void {
    if (this.kind !== "name") decline();
    this.#takeAs(IDENTIFIER);
  }

  /** Puts a node in a field: the one finished last, or the leaf that followed a mark. */
  field(name: string, mark = this.#size - ROW): void {
    this.#rows[mark + FIELD] = fieldIdOf(name);
  }

  takeExtra(): void {
    const start = this.#extras[this.#extraIndex++] as number;
    const end = this.#extras[this.#extraIndex++] as number;
    this.#nextExtra = this.#extras[this.#extraIndex] ?? this.source.length;
    if (this.source[start] === "#") this.span("comment", start, end);
    // tree-sitter's scanner skips a continuation on its way to a string.
    else if (!this.#continuesToString(end)) this.span("line_continuation", start, end);
  }

  /** The tree whose root was finished last, with parents before their children. */
  finish(): TreeData {
    const rows = this.#rows;
    const data = allocateTree(this.source, this.#size / ROW);
    const { kindIds, fieldIds, starts, ends, parents, lastIds } = data;
    // A node comes after those that were finished before it began, and after its ancestors.
    const firsts = [-1];
    let parent = -1;
    let depth = 0;
    for (let row = this.#size - ROW; row >= 0; row -= ROW) {
      for (; row < (firsts[depth] as number); depth--) parent = parents[parent] as number;
      const first = rows[row + FIRST] as number;
      const id = first / ROW + depth;
      kindIds[id] = rows[row + KIND] as number;
      fieldIds[id] = rows[row + FIELD] as number;
      starts[id] = rows[row + START] as number;
      ends[id] = rows[row + END] as number;
      parents[id] = parent;
      lastIds[id] = row / ROW + depth;
      if (first === row) continue;
      firsts[++depth] = first;
      parent = id;
    }
    return data;
  }

  #continuesToString(from: number): boolean {
    if (this.kind === "newline") decline();
    const isString = this.kind === "string" || this.kind === "bytes" || this.kind === "f-string";
    return isString && !this.source.slice(from, this.start).includes("#");
  }

  #takeAs(kind: number): void {
    const row = this.open();
    this.#add(kind, this.start, this.end, row);
    this.skip();
  }

  #add(kind: number, start: number, end: number, first: number): void {
    const row = this.#size;
    if (row === this.#rows.length) {
      const larger = new Int32Array(2 * row);
      larger.set(this.#rows);
      this.#rows = larger;
    }
    const rows = this.#rows;
    rows[row + KIND] = kind;
    rows[row + FIELD] = 0;
    rows[row + START] = start;
    rows[row + END] = end;
    rows[row + FIRST] = first;
    this.#size = row + ROW;
  }
}
