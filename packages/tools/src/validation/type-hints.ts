import type { Diagnostic, PythonModule } from "@pyvet/core";
import { lint } from "../linters/findings.js";
import type { LinterOptions, SourceOptions } from "../options.js";
import { defaultPacks } from "../packs.js";
import { measureCoverage } from "../parsing/annotations.js";
import { adviceOf, analyze, diagnose } from "../source.js";

/** Valid means no issues. A missing annotation is none: it lowers the coverage. */
export interface TypeHintsVerdict {
  isValid: boolean;
  issues: { line: number; issue: string; hint: string; recommendation: string }[];
  coveragePercentage: number;
}

const rules = defaultPacks.rules
  .filter(({ pack, id }) => pack === "typing" && id !== "missing-annotation")
  .map(({ name }) => name);

/** The typing pack's outdated and malformed hints, and the share of places that have a hint. */
export function validateTypeHints(code: string, options?: SourceOptions): TypeHintsVerdict {
  const module = analyze(code, options);
  const issues = diagnose(module, rules, options).map((diagnostic) => ({
    line: diagnostic.line,
    issue: diagnostic.message,
    hint: module.syntaxError ? "" : hintOf(diagnostic, module),
    recommendation: adviceOf(diagnostic),
  }));
  const coveragePercentage = module.syntaxError ? 0 : measureCoverage(module).coveragePercentage;
  return { isValid: issues.length === 0, issues, coveragePercentage };
}

/** `validateTypeHints`, with the findings of ruff and mypy if `linters` asks for them. */
export async function validateTypeHintsAsync(
  code: string,
  options?: LinterOptions,
): Promise<TypeHintsVerdict> {
  const own = validateTypeHints(code, options);
  if (!options?.linters?.length || analyze(code, options).syntaxError) return own;
  const ruff = ["--select=F722,F821,PYI016,PYI030,RUF013,UP006,UP007"];
  const more = await lint(code, { ruff, mypy: true }, options);
  const issues = [...own.issues, ...more.map((finding) => ({ ...finding, hint: "" }))];
  return { ...own, isValid: issues.length === 0, issues: issues.sort((a, b) => a.line - b.line) };
}

function hintOf({ data, line, column, endLine, endColumn }: Diagnostic, module: PythonModule) {
  if (typeof data?.hint === "string") return data.hint;
  const end = endLine === line ? endColumn - 1 : undefined;
  return [...module.lineText(line)].slice(column - 1, end).join("");
}
