import type { Request, Verdict, Worker } from "../workers/worker.js";

export const abortedVerdict: Verdict = {
  outcome: "aborted",
  body: Buffer.alloc(0),
  started: false,
};

/** Puts a request to a worker, which is killed if `signal` aborts. */
export async function exchange(
  worker: Worker,
  request: Request,
  signal?: AbortSignal,
): Promise<Verdict> {
  const kill = (): void => void worker.kill();
  const verdict = worker.ask(request);
  if (signal?.aborted) kill();
  else signal?.addEventListener("abort", kill);
  try {
    return await verdict;
  } finally {
    signal?.removeEventListener("abort", kill);
  }
}

/** Whether the worker died before its task began, so that another can safely take its place. */
export function diedUnused({ outcome, started }: Verdict): boolean {
  return !started && (outcome === "lost" || outcome === "failed" || outcome === "exited");
}

/** `work`'s value, or undefined as soon as `signal` aborts. The work itself goes on. */
export function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T | undefined> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const leave = (): void => resolve(undefined);
    if (signal.aborted) leave();
    signal.addEventListener("abort", leave);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", leave));
  });
}
