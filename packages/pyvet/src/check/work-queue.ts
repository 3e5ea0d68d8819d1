import type { Plan } from "./file-checker.js";
import type { Outcome } from "./outcome.js";

/** Files that several threads take from, each file once. */
export interface Queue {
  readonly plan: Plan;
  readonly paths: readonly string[];
  /** The index of the next file, in shared memory. */
  readonly next: Int32Array;
}

/** Checks files until none is left. A failure empties the queue for every thread. */
export async function drain(
  { paths, next }: Queue,
  check: (path: string) => Promise<Outcome>,
): Promise<[string, Outcome][]> {
  const done: [string, Outcome][] = [];
  try {
    for (let path = take(); path !== undefined; path = take()) {
      done.push([path, await check(path)]);
      // The parser's addon frees its trees only between turns of the event loop.
      if (done.length % 16 === 0) await new Promise(setImmediate);
    }
  } finally {
    Atomics.store(next, 0, paths.length);
  }
  return done;

  function take(): string | undefined {
    return paths[Atomics.add(next, 0, 1)];
  }
}
