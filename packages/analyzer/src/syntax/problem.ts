/** A range of the source, in UTF-16 code units. */
export interface Span {
  start: number;
  end: number;
}

/** Why CPython would refuse a source text, and where. */
export interface SyntaxProblem extends Span {
  message: string;
}

/** Unwinds to `findSyntaxError`. It is no `Error`, whose stack trace would only cost time. */
export class Refusal implements SyntaxProblem {
  readonly start: number;
  readonly end: number;

  constructor(
    readonly message: string,
    { start, end }: Span,
  ) {
    this.start = start;
    this.end = end;
  }
}

/** The message for a feature that arrived in Python 3.`since`, after the target 3.`minor`. */
export function tooNew(feature: string, since: number, minor: number): string {
  return `${feature} needs Python 3.${since} or later, but the target is 3.${minor}`;
}
