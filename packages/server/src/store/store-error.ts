/** The store cannot be reached, or refuses. Trying later may work. */
export class StoreError extends Error {
  override readonly name = "StoreError";
}
