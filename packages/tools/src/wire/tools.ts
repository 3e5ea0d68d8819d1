import { choose } from "../tool-error.js";
import { analysisTools } from "./analysis.js";
import { formattingTools } from "./formatting.js";
import { parsingTools } from "./parsing.js";
import { type ToolDefinition, type ToolGroup, toolGroups } from "./types.js";
import { utilityTools } from "./utility.js";
import { validationTools } from "./validation.js";

/** Every tool, group by group. */
export const allTools: readonly ToolDefinition[] = [
  ...validationTools,
  ...parsingTools,
  ...formattingTools,
  ...analysisTools,
  ...utilityTools,
];

/** The tools of the given groups. An unknown group is an error. */
export function toolsIn(...groups: readonly ToolGroup[]): ToolDefinition[] {
  const chosen = groups.map((group) => choose("group", group, toolGroups));
  return allTools.filter(({ group }) => chosen.includes(group));
}
