import { LRUCache } from "lru-cache";
import type { CallContext } from "./types.js";

/** Where no turn is named, this long without a run ends one. */
export const pauseMs = 30_000;
const rememberedTurns = 10_000;

interface Turn {
  calls: number;
  running: number;
  lastRun: number;
}

/** A call's place in its turn, from 1. Past `limit`, it must not run. */
interface Place {
  number: number;
  limit: number;
  /** Call when the run is over: the time that it took is no pause. */
  end(): void;
}

/** Makes a function that counts a call. It never waits, so parallel calls cannot share a place. */
export function createTurnCounter(maxRuns?: number): (context: CallContext) => Place {
  const turns = new LRUCache<string, Turn>({ max: rememberedTurns });

  return ({ conversation, caller = conversation, turn, earlierRuns }) => {
    const guessed = turn === undefined && earlierRuns === undefined;
    const limit = maxRuns ?? (guessed ? 20 : 5);
    if (earlierRuns !== undefined) return { number: earlierRuns + 1, limit, end() {} };

    const key = JSON.stringify([caller, turn]);
    const now = Date.now();
    const known = turns.get(key);
    const over = !known || (guessed && known.running === 0 && now - known.lastRun >= pauseMs);
    const count = over ? { calls: 0, running: 0, lastRun: now } : known;
    const runs = ++count.calls <= limit;
    if (runs) count.running++;
    turns.set(key, count);
    const end = (): void => {
      if (!runs) return;
      count.running--;
      count.lastRun = Date.now();
    };
    return { number: count.calls, limit, end };
  };
}
