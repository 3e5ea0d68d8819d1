import { EventEmitter } from "node:events";
import type { Redis } from "ioredis";
import { failure } from "../attempt.js";
import type { JobQueue, JobStatus } from "../job-queue.js";
import { queueClosed, queueUnreachable } from "../queue-error.js";
import { within } from "../within.js";
import { channels, type Records } from "./records.js";

const lookEveryMs = 5000;
const retryMs = 250;

export interface Followers {
  follow: JobQueue["follow"];
  /** Tells of a job just accepted. Whoever follows it at once waits out an outage that begins now. */
  accepted(owner: string, status: JobStatus): void;
  /** Rejects those that still wait. */
  close(): void;
}

/** Follows jobs by reading their records whenever told of a change. It waits out an outage. */
export async function startFollowers(
  records: Records,
  subscriber: Redis,
  outageMs: number,
): Promise<Followers> {
  const changes = new EventEmitter().setMaxListeners(0);
  const fresh = new Map<string, JobStatus>();
  let closed = false;
  subscriber.on("message", (channel, id) => changes.emit(`${channel} ${id}`));
  subscriber.on("ready", () => changes.emit("any"));
  await subscriber.subscribe(channels.end, channels.event);

  const follow: JobQueue["follow"] = async (owner, id, { onEvent, signal } = {}) => {
    const topics = ["any", `${channels.end} ${id}`];
    if (onEvent) topics.push(`${channels.event} ${id}`);
    let wake = (): void => {};
    const listener = (): void => wake();
    for (const topic of topics) changes.on(topic, listener);
    signal?.addEventListener("abort", listener);
    let last = fresh.get(`${owner} ${id}`);
    let [seen, answeredAt] = [0, Date.now()];
    try {
      for (;;) {
        signal?.throwIfAborted();
        if (closed) throw queueClosed();
        const changed = new Promise<void>((resolve) => {
          wake = resolve;
        });
        const found = await records.read(owner, id, onEvent && seen).catch(() => "down" as const);
        if (found === "down") {
          if (!last || Date.now() - answeredAt > outageMs) throw queueUnreachable();
          await within(retryMs, changed);
          continue;
        }
        if (!found) return last && lost(last);
        [last, seen, answeredAt] = [found.status, seen + found.events.length, Date.now()];
        for (const event of found.events) onEvent?.(event);
        if (last.state !== "queued" && last.state !== "running") return last;
        await within(lookEveryMs, changed);
      }
    } finally {
      for (const topic of topics) changes.off(topic, listener);
      signal?.removeEventListener("abort", listener);
    }
  };

  return {
    follow,
    accepted(owner, status) {
      const key = `${owner} ${status.id}`;
      fresh.set(key, status);
      setImmediate(() => fresh.delete(key));
    },
    close() {
      closed = true;
      changes.emit("any");
    },
  };
}

function lost({ id, kind }: JobStatus): JobStatus {
  const message = "Redis lost the job, as one that is not persistent may. Send it again.";
  return { id, kind, ...failure(503, "lost", message) };
}
