/** A spec that cannot be run. The message starts with the file and the line. */
export class SpecError extends Error {
  override readonly name = "SpecError";

  constructor(
    readonly file: string,
    /** Undefined where the fault is in no line, as in a definition that was supplied in code. */
    readonly line: number | undefined,
    readonly problem: string,
  ) {
    super(`${file}${line ? `:${line}` : ""}: ${problem}`);
  }
}
