import { setImmediate } from "node:timers/promises";
import { tooLarge } from "../http/http-error.js";
import { type ServerLimits, sizeText } from "../limits.js";

/** Less than this is read in about the time that a request takes anyway. */
const quickBytes = 4096;

const lines = new Map<string, Promise<unknown>>();
let everyone: Promise<unknown> = Promise.resolve();

/** The size of a request's Python and YAML together. Throws a 413 if it is past the limit. */
export function measureSource(limits: ServerLimits, ...texts: unknown[]): number {
  const bytes = texts.reduce<number>(
    (sum, text) => sum + (typeof text === "string" ? Buffer.byteLength(text) : 0),
    0,
  );
  if (bytes <= limits.maxSourceBytes) return bytes;
  const limit = sizeText(limits.maxSourceBytes);
  throw tooLarge(`The source is over ${limit}. Split it, and pass data as data.`);
}

/**
 * Does `check` when it is this source's turn. Long ones start one to a turn of the event loop, and an
 * owner has one under way at a time, so others wait for one of its checks and not for all.
 */
export async function inTurn<T>(owner: string, bytes: number, check: () => T): Promise<Awaited<T>> {
  if (bytes < quickBytes) return await check();
  const turn = Promise.resolve(lines.get(owner)).then(() => {
    everyone = everyone.then(() => setImmediate());
    return everyone.then(check);
  });
  const done = turn.then(
    () => {},
    () => {},
  );
  lines.set(owner, done);
  await done;
  if (lines.get(owner) === done) lines.delete(owner);
  return await turn;
}

/** The same, for a check that is only the start of longer work. */
export function awaitTurn(owner: string, bytes: number): Promise<void> {
  return inTurn(owner, bytes, () => {});
}
