import type { RunResult } from "@pyvet/executor";
import { type Tool as AiTool, jsonSchema, type ModelMessage, zodSchema } from "ai";
import type { RunAnswer } from "./toolkit/run-answer.js";
import { endsLoop } from "./toolkit/run-once.js";
import { runToolName } from "./toolkit/tools.js";
import type { Tool, Toolkit } from "./toolkit/types.js";

/** What `run_python` outputs. `run` is not enumerable, so it reaches neither model nor browser. */
export type RunOutput = RunAnswer & { readonly run?: RunResult };

/** The tools by name, for `generateText`, `streamText` and `ToolLoopAgent`. */
export type AiSdkTools = Record<string, AiTool> & {
  run_python: AiTool<{ code: string }, RunOutput>;
};

/** The toolkit as AI SDK tools. With a `conversation`, variables last from run to run. */
export function aiSdkTools(
  toolkit: Toolkit,
  { conversation }: { conversation?: string } = {},
): AiSdkTools {
  // The calls of one step share their `messages`, which does not hold them yet.
  const runsInStep = new WeakMap<ModelMessage[], number>();
  const countRun = (messages: ModelMessage[]): number => {
    const earlier = runsInStep.get(messages) ?? runsInTurn(messages);
    runsInStep.set(messages, earlier + 1);
    return earlier;
  };
  const adapt = (tool: Tool): AiTool => ({
    description: tool.description,
    // Without a validator, since the tool's own answer to bad arguments says more.
    inputSchema: jsonSchema(() => zodSchema(tool.inputSchema).jsonSchema),
    async execute(args, { messages, abortSignal: signal }) {
      const earlierRuns = tool.name === runToolName ? countRun(messages) : undefined;
      const { answer, run } = await tool.call(args, { conversation, earlierRuns, signal });
      return run ? Object.defineProperty(answer, "run", { value: run }) : answer;
    },
  });
  const tools = toolkit.tools({ stateful: conversation !== undefined });
  return Object.fromEntries(tools.map((tool) => [tool.name, adapt(tool)])) as AiSdkTools;
}

/** A `stopWhen` condition: stops once a run has succeeded, or the turn has no run left. */
export function runOnce(): (options: {
  steps: readonly { toolResults: readonly { toolName: string; output: unknown }[] }[];
}) => boolean {
  return ({ steps }) =>
    (steps.at(-1)?.toolResults ?? []).some(
      ({ toolName, output }) => toolName === runToolName && endsLoop(output as RunOutput),
    );
}

function runsInTurn(messages: readonly ModelMessage[]): number {
  return messages
    .slice(messages.findLastIndex(({ role }) => role === "user") + 1)
    .flatMap(({ role, content }) => (role === "tool" ? content : []))
    .filter((part) => part.type === "tool-result" && part.toolName === runToolName).length;
}
