import type { ToolDefinition } from "@pyvet/tools";
import type { PyvetOptions } from "../types.js";

/** The source tools, with the rules and the Python version of the operator's config. */
export async function loadServedTools(config: PyvetOptions["config"]): Promise<ToolDefinition[]> {
  const { allTools, loadProjectOptions } = await import("@pyvet/tools");
  const file = typeof config === "string" ? config : undefined;
  // A caller's source is no part of the operator's project, so its names and folders do not apply.
  const { validator, pythonVersion } = await loadProjectOptions(".", file);
  return allTools.map((tool) => ({
    ...tool,
    call: (args, options) => tool.call(args, { validator, pythonVersion, ...options }),
  }));
}
