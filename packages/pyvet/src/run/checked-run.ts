import type { CheckOptions, Validator } from "@pyvet/core";
import type { RunResult } from "@pyvet/executor";

/** Calls `run` unless the check finds an error. Either way the result carries the diagnostics. */
export async function checkedRun(
  validator: Validator,
  code: string,
  options: CheckOptions,
  run: () => Promise<RunResult>,
): Promise<RunResult> {
  const { valid, diagnostics } = await validator.checkAsync(code, options);
  const refused = valid ? undefined : (await import("@pyvet/executor")).refusal(diagnostics);
  return refused ?? { ...(await run()), diagnostics };
}
