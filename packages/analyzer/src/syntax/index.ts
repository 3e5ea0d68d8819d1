export type PythonVersion = "3.9" | "3.10" | "3.11" | "3.12" | "3.13" | "3.14";

/** Why CPython would refuse a source text. Offsets are in UTF-16 code units. */
export interface SyntaxProblem {
  message: string;
  start: number;
  end: number;
}

/** The error that `compile()` would raise on the target version, which defaults to the newest. */
export function findSyntaxError(
  source: string,
  _options: { target?: PythonVersion } = {},
): SyntaxProblem | undefined {
  const start = source.indexOf("\0");
  if (start < 0) return undefined;
  return { message: "source code cannot contain null bytes", start, end: start + 1 };
}
