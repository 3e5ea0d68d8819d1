import { findTools } from "@pyvet/rules-adk";
import type { SourceOptions } from "../options.js";
import { definedName } from "../parsing/definitions.js";
import { adviceOf, analyze, diagnose } from "../source.js";

/** A type that only early releases of ADK refuse is an issue that leaves a function compliant. */
export interface AdkVerdict {
  isCompliant: boolean;
  issues: { functionName: string; issue: string; recommendation: string }[];
  compliantFunctions: string[];
}

/** The adk pack's errors and warnings for every public function and method. */
export function checkAdkCompliance(code: string, options?: SourceOptions): AdkVerdict {
  const module = analyze(code, options);
  const diagnostics = diagnose(module, ["adk"], options).filter((it) => it.severity !== "info");
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const failing = new Set(errors.map(({ data }) => data?.function));
  const functions = module.syntaxError ? [] : findTools(module, "public").map(definedName);
  return {
    isCompliant: errors.length === 0,
    issues: diagnostics.map((diagnostic) => ({
      functionName: String(diagnostic.data?.function ?? ""),
      issue: diagnostic.message,
      recommendation: adviceOf(diagnostic),
    })),
    compliantFunctions: [...new Set(functions)].filter((name) => !failing.has(name)),
  };
}
