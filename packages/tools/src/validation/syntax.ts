import { lint } from "../linters/findings.js";
import type { LinterOptions, SourceOptions } from "../options.js";
import { analyze } from "../source.js";

/** Valid source has an empty message and line 0. */
export interface SyntaxVerdict {
  isValid: boolean;
  errorMessage: string;
  lineNumber: number;
}

/** Whether CPython's `compile()` would accept the source. */
export function validatePythonSyntax(code: string, options?: SourceOptions): SyntaxVerdict {
  const module = analyze(code, options);
  const problem = module.syntaxError;
  if (!problem) return { isValid: true, errorMessage: "", lineNumber: 0 };
  const { line } = module.position(problem.start);
  return { isValid: false, errorMessage: problem.message, lineNumber: line };
}

/** `validatePythonSyntax`, and then ruff's verdict if `linters` asks for it. */
export async function validatePythonSyntaxAsync(
  code: string,
  options?: LinterOptions,
): Promise<SyntaxVerdict> {
  const own = validatePythonSyntax(code, options);
  const [finding] = own.isValid ? await lint(code, { ruff: ["--select=E9"] }, options) : [];
  return finding ? { isValid: false, errorMessage: finding.issue, lineNumber: finding.line } : own;
}
