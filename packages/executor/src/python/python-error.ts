const brand = Symbol.for("pyvet.PythonError");

/** No usable Python: the one named does not work, or pyvet could not make its own environment. */
export class PythonError extends Error {
  override readonly name = "PythonError";

  constructor(message: string) {
    super(message);
    Object.defineProperty(this, brand, { value: true });
  }

  /** Like `instanceof`, but true too for an error from another copy of this package. */
  static is(error: unknown): error is PythonError {
    return error instanceof Error && brand in error;
  }
}
