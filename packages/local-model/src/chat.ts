import type { LanguageModelV3CallOptions, LanguageModelV3GenerateResult } from "@ai-sdk/provider";
import type { Chat, ChatItem, Llama, Sequence, Weights } from "./runtime-types.js";

/** A loaded model. Its sequence remembers the last prompt, so a shared beginning costs nothing. */
export interface Loaded {
  llama: Llama;
  weights: Weights;
  sequence: Sequence;
  chat: Chat;
}

/** What the chat template may add around one message. */
const tokensPerTurn = 16;

export async function generate(
  { llama, weights, sequence, chat }: Loaded,
  call: LanguageModelV3CallOptions,
): Promise<LanguageModelV3GenerateResult> {
  const turns = call.prompt.map(({ role, content }) => ({ role, text: textOf(content) }));
  const history = turns.map(({ role, text }): ChatItem => {
    if (role === "assistant") return { type: "model", response: [text] };
    return { type: role === "system" ? role : "user", text };
  });
  // Past the context's end the runtime would drop the prompt's beginning, and say nothing.
  const size = turns.reduce((sum, { text }) => sum + weights.tokenize(text).length, 0);
  const room = sequence.contextSize - size - tokensPerTurn * (turns.length + 2);
  if (room <= 0) {
    const problem = `The prompt has ${size} tokens, and the context holds ${sequence.contextSize}.`;
    throw new Error(`${problem} Send less, or use a model with a larger context.`);
  }
  const schema = call.responseFormat?.type === "json" && call.responseFormat.schema;
  let output = 0;
  const { response, metadata } = await chat.generateResponse(
    [...history, { type: "model", response: [] }],
    {
      maxTokens: Math.min(call.maxOutputTokens ?? 1024, room),
      temperature: call.temperature,
      seed: call.seed,
      // Code repeats its names, and a penalty makes the model misspell them.
      repeatPenalty: false,
      customStopTriggers: call.stopSequences,
      grammar: schema ? await llama.createGrammarForJsonSchema(forGrammar(schema)) : undefined,
      signal: call.abortSignal,
      onToken(tokens) {
        output += tokens.length;
      },
    },
  );
  const input = Math.max(sequence.nextTokenIndex - output, size);
  const raw = metadata.stopReason;
  return {
    content: [{ type: "text", text: response }],
    finishReason: { unified: raw === "maxTokens" ? "length" : "stop", raw },
    usage: {
      inputTokens: {
        total: input,
        noCache: undefined,
        cacheRead: undefined,
        cacheWrite: undefined,
      },
      outputTokens: { total: output, text: output, reasoning: undefined },
    },
    warnings: call.tools?.length ? [{ type: "unsupported", feature: "tools" }] : [],
  };
}

function textOf(content: LanguageModelV3CallOptions["prompt"][number]["content"]): string {
  if (typeof content === "string") return content;
  return content.map((part) => (part.type === "text" ? part.text : "")).join("");
}

const anyJson = {
  oneOf: [
    { type: ["string", "number", "boolean", "null"] },
    { type: "array" },
    { type: "object", additionalProperties: true },
  ],
};

/** The runtime knows unions only as `oneOf`, and reads the empty schema as null, not as anything. */
function forGrammar(schema: object): object {
  const text = JSON.stringify(schema).replaceAll('"anyOf":[', '"oneOf":[');
  const holdsNoSchema = ["properties", "$defs", "definitions", "default", "const"];
  return JSON.parse(text, (key, value) =>
    JSON.stringify(value) === "{}" && !holdsNoSchema.includes(key) ? anyJson : value,
  );
}
