import { checkAdkCompliance } from "../validation/adk.js";
import { validateImportOrderAsync } from "../validation/import-order.js";
import { validatePythonSyntaxAsync } from "../validation/syntax.js";
import { validateTypeHintsAsync } from "../validation/type-hints.js";
import { defineTool } from "./define-tool.js";
import { code, flag, percent } from "./fields.js";
import type { ToolDefinition } from "./types.js";

export const validationTools: ToolDefinition[] = [
  defineTool("validation", {
    name: "validate_python_syntax",
    description:
      "Check that Python source compiles, without running it. Gives the first syntax error and its line. Use it after writing or editing code.",
    input: { code },
    output: {
      is_valid: flag,
      error_message: "The syntax error. Empty if the source is valid.",
      line_number: 'The line of the error, from 1. "0" if the source is valid.',
    },
    run: (args, options) => validatePythonSyntaxAsync(args.code, options),
  }),
  defineTool("validation", {
    name: "validate_type_hints",
    description:
      "Find outdated and malformed type hints in Python source: typing.List and its kin, Optional and Union, list[str, int], and expressions that are no type. A missing hint is no issue, but lowers the coverage. normalize_type_hints fixes the outdated ones.",
    input: { code },
    output: {
      is_valid: flag,
      issues: "JSON list of {line, issue, hint, recommendation}.",
      coverage_percentage: `The annotated share of parameters and returns, self and cls aside. ${percent}`,
    },
    run: (args, options) => validateTypeHintsAsync(args.code, options),
  }),
  defineTool("validation", {
    name: "validate_import_order",
    description:
      "Check that Python imports are grouped as standard library, third party and local, sorted in each group, with a blank line between groups. sort_imports fixes them.",
    input: { code },
    output: {
      is_valid: flag,
      violations: "JSON list of {line, issue, recommendation}, one for each unsorted block.",
      suggested_order: "The top-level import statements in their right order.",
    },
    run: (args, options) => validateImportOrderAsync(args.code, options),
  }),
  defineTool("validation", {
    name: "check_adk_compliance",
    description:
      "Check that the public functions in Python source can be Google ADK tools: every parameter and the return annotated with a JSON type, and no default values.",
    input: { code },
    output: {
      is_compliant: flag,
      issues: "JSON list of {function_name, issue, recommendation}.",
      compliant_functions: "JSON list of function names.",
    },
    run: (args, options) => checkAdkCompliance(args.code, options),
  }),
];
