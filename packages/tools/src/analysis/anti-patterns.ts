import type { Severity } from "@pyvet/core";
import type { SourceOptions } from "../options.js";
import { defaultPacks, unusedDefinition } from "../packs.js";
import { adviceOf, diagnose, parse } from "../source.js";

/** Findings in source order, and how many there are of each severity. */
export interface AntiPatterns {
  antiPatterns: { line: number; pattern: string; severity: Severity; recommendation: string }[];
  severityCounts: Record<Severity, number>;
}

const rules = defaultPacks.rules
  .filter(({ pack, name }) => pack === "anti-patterns" && name !== unusedDefinition)
  .map(({ name }) => name);

/** What the anti-patterns pack finds. */
export function identifyAntiPatterns(code: string, options?: SourceOptions): AntiPatterns {
  const antiPatterns = diagnose(parse(code, options), rules, options).map((diagnostic) => ({
    line: diagnostic.line,
    pattern: diagnostic.message,
    severity: diagnostic.severity,
    recommendation: adviceOf(diagnostic),
  }));
  const severityCounts = { error: 0, warning: 0, info: 0 };
  for (const { severity } of antiPatterns) severityCounts[severity]++;
  return { antiPatterns, severityCounts };
}
