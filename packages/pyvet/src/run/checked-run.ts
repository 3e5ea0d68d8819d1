import type { CheckOptions, Validator } from "@pyvet/core";
import type { RunResult } from "@pyvet/executor";
import { executorPackage } from "./executor-package.js";

/** Calls `run` unless the check finds an error. Either way the result carries the diagnostics. */
export async function checkedRun(
  validator: Validator,
  code: string,
  options: CheckOptions,
  run: () => Promise<RunResult>,
): Promise<RunResult> {
  const { valid, diagnostics } = await validator.checkAsync(code, options);
  const refused = valid ? undefined : (await executorPackage()).refusal(diagnostics);
  if (refused) return refused;
  const result = await run();
  // A remote server may have checked it too, with rules of its own.
  if (result.error?.stage !== "validation") return { ...result, diagnostics };
  const named = result.diagnostics.map((one) => ({ ...one, file: options.file ?? one.file }));
  return { ...result, diagnostics: named };
}
