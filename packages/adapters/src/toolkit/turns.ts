import type { CallContext } from "./types.js";

/** Where no turn is named, this long without a run ends one. */
export const pauseMs = 30_000;
const rememberedTurns = 10_000;

/** A call's place in its turn, from 1. Past `limit`, it must not run. */
export interface Place {
  number: number;
  limit: number;
}

/** Makes a function that counts a call. It never waits, so parallel calls cannot share a place. */
export function createTurnCounter(maxRuns?: number): (context: CallContext) => Place {
  const turns = new Map<string, { calls: number; lastRun: number }>();

  return ({ conversation, caller = conversation, turn, earlierRuns }) => {
    const guessed = turn === undefined && earlierRuns === undefined;
    const limit = maxRuns ?? (guessed ? 20 : 5);
    if (earlierRuns !== undefined) return { number: earlierRuns + 1, limit };

    const key = JSON.stringify([caller, turn]);
    const now = Date.now();
    const known = turns.get(key);
    const over = !known || (guessed && now - known.lastRun >= pauseMs);
    const count = over ? { calls: 0, lastRun: now } : known;
    if (++count.calls <= limit) count.lastRun = now;
    turns.delete(key);
    turns.set(key, count);
    if (turns.size > rememberedTurns) turns.delete(turns.keys().next().value as string);
    return { number: count.calls, limit };
  };
}
