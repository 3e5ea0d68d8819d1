import type { CheckOptions, Diagnostic, Validator } from "@pyvet/core";
import type { RunResult } from "@pyvet/executor";

/** Calls `run` unless the check finds an error. Either way the result carries the diagnostics. */
export async function checkedRun(
  validator: Validator,
  code: string,
  options: CheckOptions,
  run: () => Promise<RunResult>,
): Promise<RunResult> {
  const start = performance.now();
  const { diagnostics } = await validator.checkAsync(code, options);
  const error = diagnostics.find(({ severity }) => severity === "error");
  if (!error) return { ...(await run()), diagnostics };
  return {
    success: false,
    result: null,
    stdout: "",
    stderr: "",
    warnings: [],
    truncated: false,
    artifacts: [],
    diagnostics,
    error: { stage: "validation", kind: kindOf(error), message: error.message, line: error.line },
    durationMs: performance.now() - start,
    isolation: [],
  };
}

function kindOf({ rule }: Diagnostic): "syntax" | "limit" | "rule" {
  if (rule === "syntax/too-large") return "limit";
  return rule === "syntax/invalid" ? "syntax" : "rule";
}
