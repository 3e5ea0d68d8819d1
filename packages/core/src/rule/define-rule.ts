import type { CodeRule, OptionDeclarations } from "./types.js";

/** Declares a rule that YAML cannot express. `run.options` takes its types from the defaults. */
export function defineRule<D extends OptionDeclarations = Record<never, never>>(
  rule: CodeRule<D>,
): CodeRule {
  return rule as unknown as CodeRule;
}
