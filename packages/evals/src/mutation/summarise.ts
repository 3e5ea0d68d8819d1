import type { FunctionStrength, MutationSummary, Strength } from "./types.js";

/** Adds up the functions of one spec or of several. */
export function summariseStrength(
  functions: FunctionStrength[],
  skipped: MutationSummary["skipped"],
): MutationSummary {
  const sum = (count: (one: Strength) => number): number =>
    functions.reduce((total, one) => total + count(one), 0);
  const [total, killed] = [sum((one) => one.total), sum((one) => one.killed)];
  const [lines, covered] = [sum((one) => one.coverage.lines), sum((one) => one.coverage.covered)];
  return {
    total,
    killed,
    timedOut: sum((one) => one.timedOut),
    score: killed / (total || 1),
    coverage: { lines, covered, ratio: covered / (lines || 1) },
    survivors: functions.flatMap((one) => one.survivors),
    functions,
    skipped,
  };
}
