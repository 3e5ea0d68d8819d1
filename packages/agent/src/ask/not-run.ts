import type { Diagnostic, RunError, RunResult } from "@pyvet/executor";

/** The result of code that never reached the sandbox. */
export function notRun(error: RunError, diagnostics: Diagnostic[] = []): RunResult {
  const nothing = { result: null, stdout: "", stderr: "", warnings: [], artifacts: [] };
  return {
    success: false,
    ...nothing,
    truncated: false,
    diagnostics,
    error,
    durationMs: 0,
    isolation: [],
  };
}

/** The result of code that the checker refused. Undefined if it found no error. */
export function refusal(diagnostics: Diagnostic[]): RunResult | undefined {
  const first = diagnostics.find(({ severity }) => severity === "error");
  if (!first) return undefined;
  const kind = first.rule === "syntax/invalid" ? "syntax" : "rule";
  return notRun(
    { stage: "validation", kind, message: first.message, line: first.line },
    diagnostics,
  );
}
