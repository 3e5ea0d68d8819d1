import type { Position } from "./types.js";

/** Where a text's lines begin. As in Python, LF, CRLF and CR each end one. */
export class Lines {
  readonly #source: string;
  readonly #starts: number[];
  /** The second half of each surrogate pair, which takes no column. */
  readonly #trailing: number[] = [];

  constructor(source: string) {
    this.#source = source;
    this.#starts = [source.startsWith("\uFEFF") ? 1 : 0];
    if (source.includes("\r")) {
      const lineEnd = /\r\n?|\n/g;
      while (lineEnd.test(source)) this.#starts.push(lineEnd.lastIndex);
    } else {
      for (let at = source.indexOf("\n"); at >= 0; at = source.indexOf("\n", at + 1)) {
        this.#starts.push(at + 1);
      }
    }
    const pair = /[\uD800-\uDBFF][\uDC00-\uDFFF]/g;
    while (pair.test(source)) this.#trailing.push(pair.lastIndex - 1);
  }

  get count(): number {
    return this.#starts.length;
  }

  start(line: number): number {
    return this.#starts[Math.max(line, 1) - 1] ?? this.#source.length;
  }

  text(line: number): string {
    const start = this.start(line);
    let end = this.start(line + 1);
    if (end > start && this.#source[end - 1] === "\n") end--;
    if (end > start && this.#source[end - 1] === "\r") end--;
    return this.#source.slice(start, end);
  }

  position(offset: number): Position {
    const at = Math.min(Math.max(offset, this.start(1)), this.#source.length);
    const line = countBelow(this.#starts, at + 1);
    const start = this.start(line);
    const pairs = countBelow(this.#trailing, at) - countBelow(this.#trailing, start);
    return { line, column: at - start - pairs + 1 };
  }
}

function countBelow(values: readonly number[], goal: number): number {
  let low = 0;
  for (let high = values.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((values[middle] as number) < goal) low = middle + 1;
    else high = middle;
  }
  return low;
}
