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

/** Times `work`, after `warmups` unmeasured calls. `before` runs ahead of each call, untimed. */
export async function measure(
  work: (round: number) => unknown,
  { rounds, warmups = 1, before }: { rounds: number; warmups?: number; before?: () => unknown },
): Promise<Timing> {
  const samples: number[] = [];
  for (let round = 0; round < warmups + rounds; round++) {
    await before?.();
    const start = performance.now();
    await work(round);
    if (round >= warmups) samples.push(performance.now() - start);
  }
  return summarise(samples);
}

/** Takes figures that the contenders measure themselves, in turn, so that noise falls on all alike. */
export async function takeTurns<Name extends string>(
  contenders: Record<Name, () => number | Promise<number>>,
  { rounds, before }: { rounds: number; before?: () => unknown },
): Promise<Record<Name, Timing>> {
  const entries = Object.entries<() => number | Promise<number>>(contenders);
  const samples = entries.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, [, take]] of entries.entries()) {
      await before?.();
      samples[index]?.push(await take());
    }
  }
  const figures = entries.map(([name], index) => [name, summarise(samples[index] ?? [])]);
  return Object.fromEntries(figures);
}

/** The hardware and its load, which belong beside every figure. */
export function describeMachine(): string {
  const load = loadavg()[0]?.toFixed(1);
  return `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}, load ${load}`;
}
