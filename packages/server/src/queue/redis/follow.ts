import { EventEmitter } from "node:events";
import type { Redis } from "ioredis";
import { failure } from "../attempt.js";
import type { Job, JobQueue, JobStatus } from "../job-queue.js";
import { queueClosed, queueUnreachable } from "../queue-error.js";
import { within } from "../within.js";
import { channels, type Records } from "./records.js";

const lookEveryMs = 5000;
const retryMs = 250;

export interface Followers {
  follow: JobQueue["follow"];
  /**
   * Does `send`, which queues this job. Whoever then follows it at once needs no first reading, and
   * waits out an outage that begins now.
   */
  expect(job: Job, id: string, send: () => Promise<unknown>): Promise<void>;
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
  const fresh = new Map<string, { job: Job; changed: boolean }>();
  let closed = false;
  subscriber.on("message", (channel, message: string) => {
    const [id = ""] = message.split(" ", 1);
    const sent = fresh.get(id);
    if (sent) sent.changed = true;
    changes.emit(`${channel} ${id}`, message.slice(id.length + 1));
  });
  subscriber.on("ready", () => changes.emit("any"));
  await subscriber.subscribe(channels.end, channels.event);

  const follow: JobQueue["follow"] = async (owner, id, { onEvent, signal } = {}) => {
    const topics = ["any", `${channels.end} ${id}`];
    if (onEvent) topics.push(`${channels.event} ${id}`);
    let [wake, outcome] = [(): void => {}, ""];
    const listener = (news: unknown): void => {
      if (typeof news === "string" && !onEvent) outcome = news;
      wake();
    };
    for (const topic of topics) changes.on(topic, listener);
    signal?.addEventListener("abort", listener);
    const sent = fresh.get(id);
    let last: JobStatus | undefined =
      sent?.job.owner === owner ? { id, kind: sent.job.kind, state: "queued" } : undefined;
    let current = last !== undefined && !sent?.changed;
    let [seen, answeredAt] = [0, Date.now()];
    try {
      for (;;) {
        signal?.throwIfAborted();
        if (closed) throw queueClosed();
        // Only a reading, or the sending, shows that the job is this owner's.
        if (last && outcome) return { id, kind: last.kind, ...JSON.parse(outcome) };
        const changed = new Promise<void>((resolve) => {
          wake = resolve;
        });
        if (current) {
          current = false;
          await within(lookEveryMs, changed);
          continue;
        }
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
    async expect(job, id, send) {
      fresh.set(id, { job, changed: false });
      await send().finally(() => setImmediate(() => fresh.delete(id)));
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
