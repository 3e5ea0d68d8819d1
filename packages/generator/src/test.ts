import { APICallError, type FinishReason } from "ai";
import { MockLanguageModelV3 } from "ai/test";

/** A reply's text, a reply that ends another way, an HTTP failure, or something to throw. */
export type ScriptedReply =
  | string
  | { text: string; finishReason: FinishReason }
  | { status: number; message?: string; headers?: Record<string, string> }
  | Error;

/** A model for tests of control flow. `prompts` holds each request as plain text. */
export type ScriptedModel = MockLanguageModelV3 & { prompts: string[] };

/** Gives these replies in turn, and the last one from then on. Each costs 100 + 10 tokens. */
export function scriptedModel(...replies: ScriptedReply[]): ScriptedModel {
  const prompts: string[] = [];
  const model = new MockLanguageModelV3({
    modelId: "scripted",
    async doGenerate({ prompt }) {
      const reply = replies[Math.min(prompts.length, replies.length - 1)] ?? "";
      const texts = prompt.flatMap(({ content }) =>
        typeof content === "string" ? content : content.map((part) => "text" in part && part.text),
      );
      prompts.push(texts.join("\n\n"));
      if (reply instanceof Error) throw reply;
      if (typeof reply !== "string" && "status" in reply) {
        const { status: statusCode, message = "Failed", headers: responseHeaders } = reply;
        const url = "scripted:";
        throw new APICallError({
          message,
          statusCode,
          responseHeaders,
          url,
          requestBodyValues: {},
        });
      }
      const { text, finishReason } =
        typeof reply === "string" ? { text: reply, finishReason: "stop" as const } : reply;
      return {
        content: [{ type: "text", text }],
        finishReason: { unified: finishReason, raw: finishReason },
        usage: {
          inputTokens: { total: 100, noCache: 100, cacheRead: 0, cacheWrite: 0 },
          outputTokens: { total: 10, text: 10, reasoning: 0 },
        },
        warnings: [],
      };
    },
  });
  return Object.assign(model, { prompts });
}
