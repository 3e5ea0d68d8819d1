import { setMaxListeners } from "node:events";

/** A signal for one call, which follows longer-lived ones and lets go of them afterwards. */
export class Scope extends AbortController implements Disposable {
  readonly #parents: AbortSignal[];
  readonly #follow = (event: Event): void => this.abort((event.target as AbortSignal).reason);

  constructor(...parents: (AbortSignal | undefined)[]) {
    super();
    this.#parents = parents.filter((parent) => parent !== undefined);
    setMaxListeners(0, this.signal, ...this.#parents);
    for (const parent of this.#parents) {
      if (parent.aborted) this.abort(parent.reason);
      parent.addEventListener("abort", this.#follow);
    }
  }

  [Symbol.dispose](): void {
    for (const parent of this.#parents) parent.removeEventListener("abort", this.#follow);
  }
}
