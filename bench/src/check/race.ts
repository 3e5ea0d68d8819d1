import { spawnSync } from "node:child_process";
import { measure, summarise, type Timing } from "../measure.js";

/** Work that runs a checker. Exit 1 only means that it found something. */
export function command(cwd: string, program: string, ...args: string[]): () => void {
  return () => {
    const { status, stderr, error } = spawnSync(program, args, {
      cwd,
      stdio: ["ignore", "ignore", "pipe"],
    });
    if (status !== 0 && status !== 1) throw error ?? new Error(`${program} failed: ${stderr}`);
  };
}

/** Times the contenders in turn, round after round, so that a busy spell slows them all alike. */
export async function race<Name extends string>(
  contenders: Record<Name, (round: number) => unknown>,
  rounds: number,
  warmups = 1,
): Promise<Record<Name, Timing>> {
  const entries = Object.entries<(round: number) => unknown>(contenders);
  const samples = entries.map((): number[] => []);
  for (let round = 0; round < warmups + rounds; round++) {
    for (const [index, [, work]] of entries.entries()) {
      const { median } = await measure(() => work(round), { rounds: 1, warmups: 0 });
      if (round >= warmups) samples[index]?.push(median);
    }
  }
  const timings = entries.map(([name], index) => [name, summarise(samples[index] ?? [])]);
  return Object.fromEntries(timings);
}

/** Gives one contender's median over another's, as the figure of a goal. */
export function ratiosOf<Name extends string>(
  timings: Record<Name, Timing>,
): (a: Name, b: Name) => { value: number; unit: string } {
  return (a, b) => ({ value: timings[a].median / timings[b].median, unit: "×" });
}
