import type { EvalReport, FunctionResult } from "./report.js";

type Parts = Omit<EvalReport, "passed" | "summary">;

/** Works out every verdict and count from the evaluations. */
export function summarise(parts: Parts): EvalReport {
  const functions = parts.functions.map((result): FunctionResult => {
    const cases = result.cases.map((one) => ({
      ...one,
      passed: !one.error && one.evaluations.every(({ passed }) => passed),
    }));
    return { ...result, cases, passed: !result.error && cases.every(({ passed }) => passed) };
  });
  const cases = functions.flatMap((result) => result.cases);
  const [total, passed] = [cases.length, cases.filter((one) => one.passed).length];
  return {
    passed: total > 0 && functions.every((result) => result.passed),
    summary: { total, passed, failed: total - passed, passRate: total && passed / total },
    ...parts,
    functions,
  };
}

/** One report for the runs of several specs. */
export function mergeReports(reports: readonly EvalReport[]): EvalReport {
  return summarise({
    functions: reports.flatMap(({ functions }) => functions),
    warnings: reports.flatMap(({ warnings }) => warnings),
    durationMs: reports.reduce((sum, { durationMs }) => sum + durationMs, 0),
    isolation: reports[0]?.isolation ?? [],
  });
}
