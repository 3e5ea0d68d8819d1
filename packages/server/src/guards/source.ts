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
 * Resolves when it is this source's turn to be checked. A check holds the thread, so long ones go
 * one to a turn of the event loop, and owners alternate: others wait for one check, not for all.
 */
export async function awaitTurn(owner: string, bytes: number): Promise<void> {
  if (bytes < quickBytes) return;
  const turn = (lines.get(owner) ?? Promise.resolve()).then(() => {
    everyone = everyone.then(() => setImmediate());
    return everyone;
  });
  lines.set(owner, turn);
  await turn;
  if (lines.get(owner) === turn) lines.delete(owner);
}
