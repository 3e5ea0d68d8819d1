// Nothing here comes from `ai`: its types differ from one copy to another, and these fit 6 and 7.
import type { JsonValue, RunResult } from "@pyvet/executor";
import { checkOptions, type OptionNames } from "@pyvet/options";
import type { ZodType } from "zod";
import { imagesOf } from "./toolkit/images.js";
import type { RunAnswer } from "./toolkit/run-answer.js";
import { endsLoop, withExplore } from "./toolkit/run-once.js";
import { runToolName } from "./toolkit/tools.js";
import type { Tool, Toolkit } from "./toolkit/types.js";

/** What `run_python` outputs. `run` is not enumerable, so it stays out of the messages. */
export type RunOutput = RunAnswer & { readonly run?: RunResult };

/** One of the messages that the AI SDK shows a tool. */
export interface AiSdkMessage {
  role: string;
  content: string | readonly { type: string; toolName?: string }[];
}

/** A tool of AI SDK 6 or 7. */
// biome-ignore lint/suspicious/noExplicitAny: These are the defaults of the AI SDK's own `Tool`.
export interface AiSdkTool<Input = any, Output = any> {
  description: string;
  /** A Standard Schema. */
  inputSchema: Pick<ZodType<Input>, "~standard">;
  execute(
    input: Input,
    options: { toolCallId?: string; messages: AiSdkMessage[]; abortSignal?: AbortSignal },
  ): Promise<Output>;
  toModelOutput?(options: { output: Output }): AiSdkModelOutput;
}

/** What the model is sent of a tool's output. */
export type AiSdkModelOutput =
  | { type: "json"; value: JsonValue }
  | {
      type: "content";
      value: (
        | { type: "text"; text: string }
        | { type: "image-data"; data: string; mediaType: string }
      )[];
    };

/** The tools by name, for `generateText`, `streamText` and `ToolLoopAgent`. */
export type AiSdkTools = Record<string, AiSdkTool> & {
  run_python: AiSdkTool<{ code: string; explore?: boolean }, RunOutput>;
};

/** The toolkit as AI SDK tools. With a `conversation`, variables last from run to run. */
export function aiSdkTools(toolkit: Toolkit, options: { conversation?: string } = {}): AiSdkTools {
  checkOptions("aiSdkTools", options, { conversation: true } satisfies OptionNames<typeof options>);
  const { conversation } = options;
  // The calls of one step share their `messages`, which does not hold them yet.
  const runsInStep = new WeakMap<AiSdkMessage[], number>();
  const countRun = (messages: AiSdkMessage[]): number => {
    const earlier = runsInStep.get(messages) ?? runsInTurn(messages);
    runsInStep.set(messages, earlier + 1);
    return earlier;
  };
  const adapt = (tool: Tool): AiSdkTool => ({
    description: tool.description,
    inputSchema: {
      "~standard": {
        version: 1,
        vendor: "pyvet",
        jsonSchema: tool.inputSchema["~standard"].jsonSchema,
        // The tool's own answer to bad arguments says more than a validator's.
        validate: (value) => ({ value }),
      },
    },
    async execute(args, { messages, abortSignal: signal }) {
      const earlierRuns = tool.name === runToolName ? countRun(messages) : undefined;
      const { answer, run } = await tool.call(args, { conversation, earlierRuns, signal });
      return run ? Object.defineProperty(answer, "run", { value: run }) : answer;
    },
    ...(tool.name === runToolName && { toModelOutput: ({ output }) => forModel(output, toolkit) }),
  });
  const tools = toolkit.tools({ stateful: conversation !== undefined }).map(withExplore);
  return Object.fromEntries(tools.map((tool) => [tool.name, adapt(tool)])) as AiSdkTools;
}

/** A `stopWhen` condition: stops at a success that was no mere look, or when no run is left. */
export function runOnce(): (options: {
  steps: readonly {
    toolResults: readonly { toolName: string; input?: unknown; output: unknown }[];
  }[];
}) => boolean {
  return ({ steps }) =>
    (steps.at(-1)?.toolResults ?? []).some(
      ({ toolName, input, output }) =>
        toolName === runToolName && endsLoop(output as RunOutput, input),
    );
}

function forModel(output: RunOutput, { options }: Toolkit): AiSdkModelOutput {
  const images = imagesOf(output.run, options).map(({ data, mimeType: mediaType }) => ({
    type: "image-data" as const,
    data,
    mediaType,
  }));
  if (images.length === 0) return { type: "json", value: output as RunAnswer as JsonValue };
  return { type: "content", value: [{ type: "text", text: JSON.stringify(output) }, ...images] };
}

function runsInTurn(messages: readonly AiSdkMessage[]): number {
  return messages
    .slice(messages.findLastIndex(({ role }) => role === "user") + 1)
    .flatMap(({ role, content }) => (role === "tool" && typeof content !== "string" ? content : []))
    .filter((part) => part.type === "tool-result" && part.toolName === runToolName).length;
}
