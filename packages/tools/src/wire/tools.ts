import { validatePythonSyntax } from "../validation/syntax.js";
import { defineTool } from "./define-tool.js";
import type { ToolDefinition, ToolGroup } from "./types.js";

/** Every tool, group by group. */
export const allTools: readonly ToolDefinition[] = [
  defineTool("validation", {
    name: "validate_python_syntax",
    description: "Check that Python source compiles, without running it.",
    input: { code: "Python source." },
    output: {
      is_valid: '"true" or "false".',
      error_message: "Empty if valid.",
      line_number: "0 if valid.",
    },
    run: ({ code }, options) => validatePythonSyntax(code, options),
  }),
];

/** The tools of the given groups. */
export function toolsIn(...groups: ToolGroup[]): ToolDefinition[] {
  return allTools.filter(({ group }) => groups.includes(group));
}
