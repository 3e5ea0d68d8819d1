import fc from "fast-check";

// Property tests are seeded and quick. FUZZ_RUNS and FUZZ_SEED turn them into a longer fuzz.
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 20240301),
  numRuns: Number(process.env.FUZZ_RUNS ?? 100),
});
