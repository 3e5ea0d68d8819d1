import { setMaxListeners } from "node:events";
import { ExecutorError } from "../executor-error.js";
import { FairLine } from "./fair-line.js";
import { currentOwner } from "./owner.js";

/** Lets a few tasks work at a time, with a bounded number waiting. Owners take turns. */
export class Queue {
  readonly #waiting = new FairLine<() => void>();
  #working = 0;

  constructor(
    private readonly concurrency: number,
    private readonly maxWaiting: number,
  ) {}

  get isIdle(): boolean {
    return this.#working === 0;
  }

  /** Runs `task` in its turn. If `signal` aborts first, `task` is called at once, to give up. */
  async run<T>(task: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    if (signal?.aborted) return task();
    // One signal may govern any number of runs, which Node would take for a leak.
    if (signal) setMaxListeners(0, signal);
    const owner = currentOwner();
    if (this.#working < this.concurrency) this.#take(owner);
    else if (!(await this.#turn(owner, signal))) return task();
    try {
      return await task();
    } finally {
      this.#passOn(owner);
    }
  }

  /** For a task that is about to be idle for long. It takes its place back without waiting. */
  lend(owner = currentOwner()): () => void {
    this.#passOn(owner);
    return () => this.#take(owner);
  }

  #take(owner: string): void {
    this.#working++;
    this.#waiting.hold(owner);
  }

  #passOn(owner: string): void {
    this.#waiting.release(owner);
    const start = this.#working <= this.concurrency && this.#waiting.next();
    if (start) start();
    else this.#working--;
  }

  #turn(owner: string, signal?: AbortSignal): Promise<boolean> {
    if (!this.#waiting.hasRoom(owner, this.maxWaiting)) {
      const message = `The queue is full, with ${this.maxWaiting} waiting. Try again later, or raise maxQueue.`;
      throw new ExecutorError("queue-full", message);
    }
    return new Promise((resolve) => {
      const start = (): void => {
        signal?.removeEventListener("abort", leave);
        resolve(true);
      };
      const leave = (): void => {
        this.#waiting.delete(owner, start);
        resolve(false);
      };
      this.#waiting.add(owner, start);
      signal?.addEventListener("abort", leave);
    });
  }
}
