import * as z from "zod";
import type { Limits } from "../contract.js";
import { skippedSchema } from "../sessions/skipped.js";
import type { Listener } from "../sessions/steps.js";
import { type Forkable, idleMs } from "../workers/fork-nursery.js";
import type { Request, Task, Verdict, Worker } from "../workers/worker.js";
import { confinementOf } from "./access.js";
import { abortedVerdict, diedUnused, exchange } from "./exchange.js";
import type { Holding } from "./holding.js";
import { defaultLimits } from "./limits.js";

// A process that takes this much longer than a cell to fork has been tampered with.
const forkGraceMs = 10_000;
// Room for the copies of temporary files that a checkpoint holds.
const resumingMb = 32;
const changing: Task["action"][] = ["run", "add"];

const resumedSchema = z.object({
  notRestored: skippedSchema,
  needsFreshProcess: z.boolean(),
});

/** What going back to the checkpoint could not put back. */
export type Resumed = z.infer<typeof resumedSchema>;

/**
 * A session's two processes. The live one runs cell after cell, so that threads go on working. The
 * checkpoint is its fork from after the last good cell, and the way back from a failed one.
 */
export class SessionProcesses {
  #live: Forkable;
  #checkpoint: Forkable | undefined;
  /** They were killed for want of a checkpoint, which no caller must take for an abort. */
  #givenUp = false;
  /** A fork has left the live process with pages that its next cell would have to copy. */
  #sharesPages = false;
  #warming: NodeJS.Timeout | undefined;

  constructor(private readonly holding: Holding) {
    // Only a backend that forks opens a session.
    this.#live = holding.holder as Forkable;
  }

  /** How the live process ended, if it has. `resume` then gives another. */
  get liveEnd(): Verdict | undefined {
    return this.#live.end;
  }

  /** Whether the session's state still exists. */
  get alive(): boolean {
    return (this.#checkpoint ?? this.#live).alive;
  }

  /** A task that changes the session goes to the live process, and any other to a throwaway fork. */
  async ask(
    task: Task,
    limits: Limits,
    listener?: Listener,
    signal?: AbortSignal,
  ): Promise<{ verdict: Verdict; worker: Worker }> {
    clearTimeout(this.#warming);
    if (this.#givenUp) {
      return { verdict: { ...abortedVerdict, outcome: "lost" }, worker: this.#live };
    }
    const changes = changing.includes(task.action);
    for (let attempt = 0; ; attempt++) {
      const worker = changes || !this.#checkpoint ? this.#live : this.#checkpoint.fork("aside");
      const request = { ...this.#request(task, limits), onOutput: listener?.listenTo(worker) };
      const verdict = await exchange(worker, request, signal);
      if (changes || attempt > 0 || !diedUnused(verdict)) return { verdict, worker };
    }
  }

  /** Makes the present state the way back. If that fails, the live process ends, and this says why. */
  async commit(): Promise<Verdict | undefined> {
    const next = this.#live.fork("checkpoint");
    const verdict = await next.ask(this.#request({ action: "checkpoint" }, this.#ownLimits));
    if (verdict.kept) {
      this.#checkpoint = next;
      this.#sharesPages = true;
      return undefined;
    }
    await this.#live.kill();
    return verdict.outcome === "lost" ? (this.#live.end ?? verdict) : verdict;
  }

  /** For a change that the caller has been told of: the session must not go back behind it. */
  async commitOrEnd(): Promise<void> {
    if (!(await this.commit())) return;
    this.#givenUp = true;
    await this.close();
  }

  /** Goes back to the checkpoint, files included. Undefined if the state is lost. */
  async resume(): Promise<Resumed | undefined> {
    await this.#live.kill();
    if (!this.#checkpoint?.alive) return undefined;
    this.#live = this.#checkpoint.fork("cell");
    this.#sharesPages = true;
    const roomy = { ...this.#ownLimits, memoryMb: this.holding.limits.memoryMb + resumingMb };
    const verdict = await this.#live.ask(this.#request({ action: "resume" }, roomy));
    const resumed = verdict.kept ? readResumed(verdict.body) : undefined;
    for (const [path, why] of verdict.unrestored ?? []) {
      const name = path.replace(/^\/work(?=\/|$)|^$/, ".").replace(/^\/tmp/, "$$TMPDIR");
      resumed?.notRestored.push({ name, reason: `It could not be put back as it was (${why}).` });
    }
    return resumed;
  }

  /** Has the live process copy those pages ahead, unless it or the executor gets work first. */
  warmSoon(): void {
    clearTimeout(this.#warming);
    this.#warming = setTimeout(() => {
      if (!this.#sharesPages || !this.holding.queue.isIdle) return;
      this.#sharesPages = false;
      void this.#live.warm();
    }, idleMs).unref();
  }

  async close(): Promise<void> {
    // A commit that is just finishing replaces the checkpoint.
    do await (this.#checkpoint ?? this.#live).kill();
    while (this.alive);
  }

  /** What the caller allows a cell's time and result says nothing of pyvet's own work. */
  get #ownLimits(): Limits {
    const { limits } = this.holding;
    return {
      ...limits,
      timeoutMs: limits.timeoutMs + forkGraceMs,
      maxResultBytes: defaultLimits.maxResultBytes,
    };
  }

  #request(task: Task, limits: Limits): Request {
    const setupMs = this.holding.limits.timeoutMs + forkGraceMs;
    const confinement = confinementOf(this.holding.access, limits, setupMs);
    // The folder was furnished when the session opened.
    return { task, confinement: { ...confinement, links: {}, copies: {} } };
  }
}

function readResumed(body: Buffer): Resumed | undefined {
  try {
    return resumedSchema.parse(JSON.parse(body.toString()));
  } catch {
    return undefined;
  }
}
