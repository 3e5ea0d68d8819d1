import { allTools, isWireError, type ToolDefinition, type WireAnswer } from "@pyvet/tools";
import { z } from "zod";
import { writeProject } from "../data/project-folder.js";
import { describeIssues, explain } from "../http/validate.js";

import { segment } from "../schemas/data.js";
import { sourceFiles } from "../schemas/requests.js";

/** A source tool that reads nothing of this machine's. */
export interface ServedTool extends Omit<ToolDefinition, "inputSchema" | "call"> {
  inputSchema: z.ZodObject;
  call(args: unknown, signal?: AbortSignal): Promise<WireAnswer>;
}

const folderTools = ["detect_circular_imports", "check_test_coverage_gaps"];

/** The 16 tools. The two that read folders take the folders' files with the call. */
export function servedTools(tools = allTools): ServedTool[] {
  return tools.map((tool) => {
    if (folderTools.includes(tool.name)) return withFiles(tool);
    return {
      ...tool,
      inputSchema: z.strictObject(tool.inputSchema.shape),
      call: (args, signal) => tool.call(args, { roots: [], signal }),
    };
  });
}

/** The texts among a call's arguments, and among its `files`. Tables are no source. */
export function sourcesIn(args: unknown): unknown[] {
  return [...Object.values(Object(args)), ...Object.values(Object(Object(args).files))];
}

function withFiles(tool: ToolDefinition): ServedTool {
  const advice =
    'This server reads no folder of its own. Send the project as "files": { "pkg/a.py": TEXT }, and name a folder in it, or "."';
  const folder = z
    .string()
    .regex(new RegExp(String.raw`^(\.|${segment})(/${segment})*/?$`), advice);
  const folders = Object.entries(tool.inputSchema.shape).map(([key, { description }]) => [
    key,
    folder.describe(`${description} It is relative to the top of \`files\`, which is ".".`),
  ]);
  const inputSchema = z.strictObject({ ...Object.fromEntries(folders), files: sourceFiles });
  return {
    ...tool,
    inputSchema,
    description: `${tool.description} Send the files' text as \`files\`.`,
    async call(args, signal) {
      const { data, error } = inputSchema.safeParse(args, { error: explain });
      if (error) return { error: describeIssues(error, "The arguments") };
      await using project = await writeProject(data.files as Record<string, string>);
      const answer = await tool.call(data, { roots: [project.path], signal });
      return isWireError(answer) ? { error: answer.error.replaceAll(project.path, ".") } : answer;
    },
  };
}
