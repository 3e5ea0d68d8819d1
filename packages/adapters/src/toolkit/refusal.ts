/** A call that cannot be served. Its message is for the model, and says what to do instead. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

/** Whether a model caused the error, or can do something about it. Any other is the program's. */
export function isRefusal(error: unknown): error is Error {
  return error instanceof Error && ["Refusal", "DataError", "SpecError"].includes(error.name);
}
