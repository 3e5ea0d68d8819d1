import type { Forkable, ForkNursery } from "./fork-nursery.js";

/**
 * Keeps one process waiting for the next table, with the reader's page faults behind it. Like any
 * spare it has seen no data, and is confined by its request.
 */
export class SpareLoader {
  #spare: { server: ForkNursery; worker: Forkable } | undefined;

  /** The spare, if it is a live child of `server`. Else a new child. */
  take(server: ForkNursery): Forkable {
    const spare = this.#spare;
    this.#spare = undefined;
    if (spare?.server === server && spare.worker.alive) return spare.worker;
    void spare?.worker.kill();
    return server.parent.fork("load");
  }

  replenish(server: ForkNursery): void {
    if (this.#spare?.server === server && this.#spare.worker.alive) return;
    const worker = this.take(server);
    this.#spare = { server, worker };
    void worker.warm();
  }
}
