import { EventEmitter, once, setMaxListeners } from "node:events";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { HttpError } from "../http/http-error.js";
import { type ServerLimits, sizeText } from "../limits.js";

/** A job holds its body, parsed, until it ends. An owner may have this many of the largest. */
const largestBodies = 8;

/** Counts what each owner has under way, and refuses at once what is past a limit. */
export class Admission {
  readonly #stop = new AbortController();
  /** Aborts once the server takes no new work. */
  readonly stopping: AbortSignal = this.#stop.signal;
  readonly #held = new Map<string, number>();
  readonly #changes = new EventEmitter<{ idle: [] }>();
  readonly #rate: RateLimiterMemory | undefined;
  #requests = 0;

  constructor(private readonly limits: ServerLimits) {
    setMaxListeners(0, this.stopping);
    const points = limits.requestsPerMinute;
    if (Number.isFinite(points)) this.#rate = new RateLimiterMemory({ points, duration: 60 });
  }

  stop(): void {
    this.#stop.abort();
  }

  async checkRate(owner: string): Promise<void> {
    await this.#rate?.consume(owner).catch(({ msBeforeNext }: RateLimiterRes) => {
      const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
      const message = `A token may send ${this.limits.requestsPerMinute} requests a minute. Try again in ${seconds} s.`;
      throw new HttpError(429, "rate-limit", message, seconds);
    });
  }

  /** Counts a request until the result is called. `lane` has a count of its own. */
  enter(owner: string, lane: "work" | "watch"): () => void {
    const { maxConcurrent } = this.limits;
    const key = `${lane} ${owner}`;
    // Several may watch each job, and a token at its limit must still be able to poll and cancel.
    const most = lane === "work" ? maxConcurrent : maxConcurrent * 2 + 16;
    if ((this.#held.get(key) ?? 0) >= most) {
      const message = `A token may have ${most} requests and jobs under way. Wait for one to end.`;
      throw new HttpError(429, "too-many", message);
    }
    const release = this.#hold(key);
    this.#requests++;
    return () => {
      release();
      if (--this.#requests === 0) this.#changes.emit("idle");
    };
  }

  /** Counts a request's JSON until the result is called. */
  carry(owner: string, bytes: number): () => void {
    const key = `bytes ${owner}`;
    const most = largestBodies * this.limits.maxBodyBytes;
    if ((this.#held.get(key) ?? 0) + bytes <= most) return this.#hold(key, bytes);
    const message = `A token may have ${sizeText(most)} of JSON under way. Wait for a job to end, or upload large tables.`;
    throw new HttpError(429, "too-many", message);
  }

  /** Keeps the place of a request whose job outlasts it, until the result is called. */
  keep(owner: string, bytes: number): () => void {
    const releases = [this.#hold(`work ${owner}`), this.#hold(`bytes ${owner}`, bytes)];
    return () => {
      for (const release of releases) release();
    };
  }

  /** Resolves when no request is open. */
  async idle(): Promise<void> {
    if (this.#requests > 0) await once(this.#changes, "idle");
  }

  #hold(key: string, amount = 1): () => void {
    const add = (step: number): void => {
      this.#held.set(key, (this.#held.get(key) ?? 0) + step);
    };
    add(amount);
    return () => add(-amount);
  }
}
