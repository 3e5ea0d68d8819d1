import type { Plan } from "../watchers.js";
import type { Foreseeable, Nursery, Role, Verdict, Worker } from "./worker.js";

/** A worker that can be a parent. */
export interface Forkable extends Worker {
  /** How it ended, once it has. */
  readonly end: Verdict | undefined;
  fork(role: Role): Forkable;
  preload(modules: readonly string[]): void;
  /** Tells it of watchers, for its children's sake. */
  learn(plan: Plan): void;
  /** Has a confined child, which sees no run, tell it where those watchers' hooks go. */
  survey(): Promise<void>;
  readonly role: Role;
  warm(options?: { walk?: boolean; seal?: string[] }): Promise<void>;
}

// A caller that comes back sooner than this is busy, and warming would only take its core. A run
// has a cold spare meanwhile, and a queue's worker pauses briefly between jobs.
export const idleMs = 15;

/** Forks a parent's runs, and keeps one spare ahead of need. */
export class ForkNursery implements Nursery {
  readonly #modules = new Set<string>();
  #spare: Forkable | undefined;
  #spareWarmed: Promise<void> | undefined;
  #parentWarmed: Promise<void> | undefined;
  #used = false;
  #plan: { key: string; surveyed: boolean } | undefined;
  /** Once the same grants have come `#patience` times running, a spare confines itself with them. */
  #last: { grants: Foreseeable; times: number } | undefined;
  #patience = 1;
  /** The key of the grants that the spare has confined itself with. */
  #sealedWith: string | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(readonly parent: Forkable) {}

  has(modules: readonly string[]): boolean {
    return modules.every((name) => this.#modules.has(name));
  }

  preload(modules: readonly string[]): void {
    if (this.has(modules)) return;
    this.parent.preload(modules);
    for (const name of modules) this.#modules.add(name);
    this.#parentWarmed = undefined;
    void this.#takeSpare()?.kill();
  }

  take(modules: readonly string[], grants?: Foreseeable, watch?: Plan): Worker {
    clearTimeout(this.#timer);
    if (this.#sealedWith !== undefined && this.#sealedWith !== grants?.key) {
      void this.#takeSpare()?.kill();
      this.#patience *= 4;
    }
    const before = this.#last?.grants.key === grants?.key ? (this.#last?.times ?? 0) : 0;
    this.#last = grants && { grants, times: before + 1 };
    this.preload(modules);
    if (watch) this.#teach(watch);
    const busy = this.#used && !this.#spareWarmed;
    const worker = this.#takeSpare() ?? this.#fork();
    this.#used = true;
    if (busy) this.#spare = this.#fork();
    return worker;
  }

  replenish(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.ready(), idleMs).unref();
  }

  /** Resolves when a warm spare of a warm parent is waiting. */
  async ready(): Promise<void> {
    await this.#warmParent();
    if (!this.parent.alive) return;
    this.#used = true;
    if (!this.#spare?.alive) {
      this.#spare = this.#fork();
      this.#spareWarmed = undefined;
    }
    if (!this.#spareWarmed) {
      const { grants, times = 0 } = this.#last ?? {};
      // Files are foreseen only once they have come again.
      const foreseen = times >= this.#patience + (grants?.read.length ? 1 : 0) ? grants : undefined;
      this.#sealedWith = foreseen?.key;
      this.#spareWarmed = this.#spare.warm({ seal: foreseen?.read });
    }
    await this.#spareWarmed;
  }

  /** A server may run no watcher, but can tap their calls. That pays from the second run on. */
  #teach(plan: Plan): void {
    this.parent.learn(plan);
    if (this.#plan?.key !== plan.key) {
      this.#plan = { key: plan.key, surveyed: this.parent.role !== "server" };
    } else if (!this.#plan.surveyed && this.#modules.size > 0) {
      this.#plan.surveyed = true;
      void this.parent.survey().then(() => {
        this.#parentWarmed = undefined;
      });
    }
  }

  #takeSpare(): Forkable | undefined {
    const spare = this.#spare;
    this.#spare = this.#spareWarmed = this.#sealedWith = undefined;
    return spare?.alive ? spare : undefined;
  }

  /** The parent is left alone while a first run waits, which may be the only one. */
  #fork(): Forkable {
    if (this.#used) void this.#warmParent();
    return this.parent.fork("run");
  }

  async #warmParent(): Promise<void> {
    this.#parentWarmed ??= this.parent.warm();
    await this.#parentWarmed;
  }
}
