import type { CheckReport } from "./finding.js";

/** The `CheckResult`, on one line. */
export function formatJson(report: CheckReport): string {
  const diagnostics = report.diagnostics.map(
    ({ sourceLine, fileLine, ...diagnostic }) => diagnostic,
  );
  return `${JSON.stringify({ ...report, diagnostics })}\n`;
}
