import { extractImports } from "../utility/imports.js";
import { findUnusedCode } from "../utility/unused-code.js";
import { defineTool } from "./define-tool.js";
import { code } from "./fields.js";
import type { ToolDefinition } from "./types.js";

export const utilityTools: ToolDefinition[] = [
  defineTool("utility", {
    name: "extract_imports",
    description:
      "List the modules that Python source imports, as standard library, third party and local. Use it to see what must be installed.",
    input: { code },
    output: {
      stdlib: "JSON list of module names.",
      third_party: "JSON list of module names.",
      local: "JSON list of module names. A relative one keeps its dots.",
      all_imports: "JSON list of the whole import statements.",
    },
    run: (args, options) => extractImports(args.code, options),
  }),
  defineTool("utility", {
    name: "find_unused_code",
    description:
      "List the functions, classes and variables that nothing in one Python file uses. Another file may still import them, so check that before deleting any.",
    input: { code },
    output: {
      unused_functions: "JSON list of names.",
      unused_classes: "JSON list of names.",
      unused_variables: "JSON list of names.",
      total_unused: "The number of names in the three lists.",
    },
    run: (args, options) => findUnusedCode(args.code, options),
  }),
];
