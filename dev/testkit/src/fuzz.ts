/** Property tests are seeded. `FUZZ_SEED` chooses other cases. */
export const fuzzSeed: number = Number(process.env.FUZZ_SEED ?? 20240301);

/** How many cases a property test tries: `usual`, unless `FUZZ_RUNS` asks for a longer fuzz. */
export function fuzzRuns(usual: number): number {
  return Math.max(usual, Number(process.env.FUZZ_RUNS ?? 0));
}
