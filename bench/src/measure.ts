import { availableParallelism, cpus, loadavg } from "node:os";

export interface Timing {
  /** Milliseconds. */
  median: number;
  p99: number;
}

export function summarise(samples: readonly number[]): Timing {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN;
  return { median: at(0.5), p99: at(0.99) };
}

interface Rounds {
  rounds: number;
  /** Unmeasured rounds that come first. */
  warmups?: number;
  /** Runs ahead of each call, untimed. */
  before?: () => unknown;
}

type Work = (round: number) => unknown;
type Figure = (round: number) => number | Promise<number>;

/** Takes figures that the contenders measure themselves, in turn, so that noise falls on all alike. */
export async function takeTurns<Name extends string>(
  contenders: Record<Name, Figure>,
  { rounds, warmups = 0, before }: Rounds,
): Promise<Record<Name, Timing>> {
  const entries = Object.entries<Figure>(contenders);
  const samples = entries.map((): number[] => []);
  for (let round = 0; round < warmups + rounds; round++) {
    for (const [index, [, take]] of entries.entries()) {
      await before?.();
      const figure = await take(round);
      if (round >= warmups) samples[index]?.push(figure);
    }
  }
  const figures = entries.map(([name], index) => [name, summarise(samples[index] ?? [])]);
  return Object.fromEntries(figures);
}

/** Times the contenders in turn. */
export function race<Name extends string>(
  contenders: Record<Name, Work>,
  rounds: number,
  warmups = 1,
): Promise<Record<Name, Timing>> {
  const clocked = Object.entries<Work>(contenders).map(([name, work]) => [name, timed(work)]);
  return takeTurns<Name>(Object.fromEntries(clocked), { rounds, warmups });
}

/** Times `work` alone, after one unmeasured call unless told otherwise. */
export async function measure(work: Work, { warmups = 1, ...rest }: Rounds): Promise<Timing> {
  return (await takeTurns({ only: timed(work) }, { warmups, ...rest })).only;
}

function timed(work: Work): Figure {
  return async (round) => {
    const start = performance.now();
    await work(round);
    return performance.now() - start;
  };
}

/** Gives one contender's median over another's, as the figure of a goal. */
export function ratiosOf<Name extends string>(
  timings: Record<Name, Timing>,
): (a: Name, b: Name) => { value: number; unit: string } {
  return (a, b) => ({ value: timings[a].median / timings[b].median, unit: "×" });
}

/** The hardware and its load, which belong beside every figure. */
export function describeMachine(): string {
  const load = loadavg()[0]?.toFixed(1);
  return `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}, load ${load}`;
}
