import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Validator } from "@pyvet/core";
import type { Folders } from "@pyvet/core/internal";
import { createFileChecker, type Plan } from "./file-checker.js";
import { openProjectOf } from "./opened-project.js";
import type { Outcome } from "./outcome.js";
import { openResultCache } from "./result-cache.js";
import { tuneEngine } from "./tune-engine.js";
import { drain, type Queue } from "./work-queue.js";

/** A thread starts cold, and repays that only with about this much source to itself. */
const bytesPerThread = 1_000_000;

/** The outcome for each path, in order. `jobs` caps the number of threads. */
export async function checkFiles(
  paths: readonly string[],
  validator: Validator,
  plan: Plan,
  folders: Folders,
  jobs?: number,
): Promise<Outcome[]> {
  const project = await openProjectOf(plan, folders);
  const cache = plan.cache ? openResultCache(validator, plan, project, folders) : undefined;
  const outcomes = new Map(paths.map((path) => [path, cache?.get(path)]));
  // The largest go first, so that no thread is left with a long file at the end.
  const pending = paths
    .filter((path) => !outcomes.get(path))
    .map((path) => ({ path, size: statSync(path).size }))
    .sort((a, b) => b.size - a.size);
  const bytes = pending.reduce((sum, { size }) => sum + size, 0);
  const worthwhile = Math.floor(bytes / bytesPerThread);
  const threads = Math.min(jobs ?? Math.min(worthwhile, availableParallelism()), pending.length);
  await tuneEngine(bytes / Math.max(threads, 1));
  const next = new Int32Array(new SharedArrayBuffer(4));
  const queue = { plan, paths: pending.map(({ path }) => path), next };
  const workers = threads > 1 ? startWorkers(queue, threads - 1) : [];
  // Every thread is awaited, so that none is cut off in the middle of a write.
  const shares = await Promise.allSettled([
    drain(queue, createFileChecker(validator, plan, project)),
    ...workers,
  ]);
  for (const done of shares) {
    if (done.status === "rejected") throw done.reason;
    for (const [path, outcome] of done.value) {
      outcomes.set(path, outcome);
      cache?.set(path, outcome);
    }
  }
  cache?.save();
  return [...outcomes.values()] as Outcome[];
}

function startWorkers(queue: Queue, count: number): Promise<[string, Outcome][]>[] {
  return Array.from({ length: count }, () => {
    // Relative to dist/, where the build puts this code.
    const worker = new Worker(new URL("./check/worker-thread.js", import.meta.url), {
      workerData: queue,
    });
    return new Promise((resolve, reject) => {
      worker.once("message", resolve).once("error", reject);
      worker.once("exit", (code) =>
        reject(new Error(`A worker thread ended with code ${code}. Try --jobs 1.`)),
      );
    });
  });
}
