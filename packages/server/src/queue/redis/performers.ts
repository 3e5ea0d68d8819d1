import type { Performer, WorkerOptions } from "../over-redis.js";

const idleMs = 600_000;

export interface Performers {
  /** Opens the settings' performer unless it is open, and keeps it for some time more. */
  get(settings: string): Promise<Performer>;
  /** Closes those that nobody has asked for of late: their servers have gone. */
  closeIdle(): Promise<void>;
  close(): Promise<void>;
}

/** A performer for each distinct settings, as servers may restart with others or differ. */
export function createPerformers(open: WorkerOptions["open"]): Performers {
  const known = new Map<string, { opening: Promise<Performer>; usedAt: number }>();

  async function closeUnusedSince(time: number): Promise<void> {
    for (const [settings, { opening, usedAt }] of known) {
      if (usedAt >= time) continue;
      known.delete(settings);
      await (await opening.catch(() => undefined))?.close?.();
    }
  }

  async function openOnce(settings: string): Promise<Performer> {
    try {
      return await Promise.resolve(JSON.parse(settings)).then(open);
    } catch (error) {
      known.delete(settings);
      throw error;
    }
  }

  return {
    get(settings) {
      const opening = known.get(settings)?.opening ?? openOnce(settings);
      known.set(settings, { opening, usedAt: Date.now() });
      return opening;
    },
    closeIdle: () => closeUnusedSince(Date.now() - idleMs),
    close: () => closeUnusedSince(Number.POSITIVE_INFINITY),
  };
}
