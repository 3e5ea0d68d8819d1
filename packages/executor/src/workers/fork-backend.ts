import { ForkNursery } from "./fork-nursery.js";
import { ForkedWorker } from "./forked-worker.js";
import { Warden, type WardenSettings } from "./warden.js";
import type { Backend, Layers, Nursery, Worker } from "./worker.js";

const tableModules = new Set(["numpy", "pandas"]);

/**
 * Three fork servers, each forked from the one before when first needed: the standard library;
 * numpy and pandas; all else. A fork costs in proportion to its parent, so a run takes the lightest.
 */
export class ForkBackend implements Backend {
  readonly ready: Promise<Layers>;
  readonly #warden: Warden;
  readonly #servers: ForkNursery[];

  constructor(settings: WardenSettings) {
    this.#warden = new Warden(settings);
    this.#servers = [new ForkNursery(new ForkedWorker(this.#warden), "run")];
    this.ready = this.#warden.ready;
  }

  get alive(): boolean {
    return this.#warden.alive && this.#server(0).parent.alive;
  }

  nursery(modules: readonly string[]): Nursery {
    return this.#serverFor(modules);
  }

  holder(role: "load" | "session", modules: readonly string[]): Worker {
    // It will serve code that is not known yet, so it takes what is already imported.
    const heaviest = this.#servers[2]?.parent.alive ? this.#servers[2] : undefined;
    const server = heaviest ?? this.#serverFor(modules);
    server.preload(modules);
    return server.parent.fork(role);
  }

  warm(modules: readonly string[], spare: boolean): Promise<void> {
    const server = this.#serverFor(modules);
    server.preload(modules);
    return this.#warden.hold(spare ? server.ready() : server.parent.warm({ walk: false }));
  }

  close(): Promise<void> {
    return this.#warden.close();
  }

  #serverFor(modules: readonly string[]): ForkNursery {
    if (modules.length === 0) return this.#server(0);
    return this.#server(modules.every((name) => tableModules.has(name)) ? 1 : 2);
  }

  #server(weight: number): ForkNursery {
    const known = this.#servers[weight];
    if (known && (weight === 0 || known.parent.alive)) return known;
    const server = new ForkNursery(this.#server(weight - 1).parent.fork("server"), "run");
    this.#servers[weight] = server;
    return server;
  }
}
