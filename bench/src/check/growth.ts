import { GCProfiler } from "node:v8";

/** Milliseconds for one call: all of it, and the collector's pauses in it. */
export interface Cost {
  readonly total: number;
  readonly collecting: number;
}

/**
 * The mean cost of some calls in a row. A third as many come first, unmeasured, to clear away the
 * garbage that other work left.
 */
export async function costOf(work: () => unknown, calls: number): Promise<Cost> {
  for (let call = 0; call < calls / 3; call++) await work();
  const profiler = new GCProfiler();
  profiler.start();
  const start = performance.now();
  for (let call = 0; call < calls; call++) await work();
  const total = performance.now() - start;
  const pauses = profiler.stop().statistics.reduce((sum, { cost }) => sum + cost / 1000, 0);
  return { total: total / calls, collecting: pauses / calls };
}

/** How a piece of work's cost grew from one size to ten times that. */
export interface Growth {
  readonly small: number;
  readonly large: number;
  readonly times: number;
  /** The same, with the collector's pauses left out of both. */
  readonly timesWithoutCollecting: number;
  /** The pauses in `large`. */
  readonly collecting: number;
}

/** Of means, since a median would count a collection in every call or in none. */
export function growthOf(rounds: readonly { small: Cost; large: Cost }[]): Growth {
  const mean = (size: "small" | "large", part: keyof Cost): number =>
    rounds.reduce((sum, round) => sum + round[size][part], 0) / rounds.length;
  const [small, large] = [mean("small", "total"), mean("large", "total")];
  const collecting = mean("large", "collecting");
  const timesWithoutCollecting = (large - collecting) / (small - mean("small", "collecting"));
  return { small, large, times: large / small, timesWithoutCollecting, collecting };
}

export function describeGrowth({ small, large, times, timesWithoutCollecting }: Growth): string {
  const sizes = `${small.toFixed(1)} ms to ${large.toFixed(0)} ms`;
  return `${sizes}, or ${times.toFixed(1)}×; ${timesWithoutCollecting.toFixed(1)}× without the collector's pauses`;
}

/** Both sides check as much source, so the collector runs on both sides. */
export async function measureGrowth(
  small: () => unknown,
  large: () => unknown,
  rounds: number,
): Promise<Growth> {
  await costOf(small, 15);
  await large();
  const costs: { small: Cost; large: Cost }[] = [];
  for (let round = 0; round < rounds; round++) {
    costs.push({ small: await costOf(small, 30), large: await costOf(large, 3) });
  }
  return growthOf(costs);
}

/** Why linear work takes more than ten times as long at ten times the size, and what would help. */
export const youngGenerationRemedy: string =
  "A small file's objects fit the processor's cache, and die before V8 next collects its young generation. A large file's are still alive then, and are copied. " +
  "So each line costs more, though the work for it is the same. Keeping names, their uses and the flow's events in typed arrays, as the tree is, would leave less to copy.";
