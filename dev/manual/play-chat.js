// node play-chat.js MODULE: plays the browser and the model of the manual's chat.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { DefaultChatTransport, readUIMessageStream, simulateReadableStream } from "ai";
import { MockLanguageModelV3 } from "ai/test";

const { upload, reply, decide } = await import(pathToFileURL(String(process.argv[2])).href);
const chatId = "chat-3";
/** @type {import("ai").UIMessage[]} */
const messages = [];

/** @param {string} code What it runs, before it ends its turn. */
function modelThatRuns(code) {
  const call = {
    toolCallId: `call-${messages.length}`,
    toolName: "run_python",
    input: JSON.stringify({ code }),
  };
  const finish = { type: "finish", usage: { inputTokens: {}, outputTokens: {} } };
  /** @type {any[]} */
  const steps = [
    [
      { type: "tool-call", ...call },
      { ...finish, finishReason: { unified: "tool-calls" } },
    ],
    [{ ...finish, finishReason: { unified: "stop" } }],
  ];
  return new MockLanguageModelV3({
    doStream: async () => ({ stream: simulateReadableStream({ chunks: steps.shift() }) }),
  });
}

/**
 * Sends a message, and resolves with the reply's parts by type.
 * @param {string} code
 * @param {number} [approved] The order whose refund the user approves. At any other they press Stop.
 * @returns {Promise<Record<string, any>>}
 */
async function say(code, approved) {
  messages.push({
    id: `${messages.length}`,
    role: "user",
    parts: [{ type: "text", text: "Go on." }],
  });
  const stop = new AbortController();
  const fetch = () => reply(modelThatRuns(code), chatId, messages, stop.signal);
  const chunks = await new DefaultChatTransport({ fetch }).sendMessages({
    chatId,
    messages,
    trigger: "submit-message",
    messageId: undefined,
    abortSignal: undefined,
  });
  const user = new TransformStream({
    transform(chunk, next) {
      next.enqueue(chunk);
      if (chunk.type !== "data-approval") return;
      if (chunk.data.input.id === approved) decide(chunk.data.id, true);
      else stop.abort();
    },
  });
  const stream = chunks.pipeThrough(user);
  const place = messages.length;
  for await (const message of readUIMessageStream({ stream, terminateOnError: true })) {
    messages[place] = message;
  }
  return Object.fromEntries(messages[place]?.parts.map((part) => [part.type, part]) ?? []);
}

const { note } = await upload(chatId, "late", new File(["id,days\n7,3\n8,5\n"], "Late (1).csv"));
assert.match(note, /late: a DataFrame of 2 rows/);

const drawn = await say("late.plot.bar(x='id')");
assert.match(drawn["data-artifact"].data.url, /^data:image\/png;base64,iVBOR/);

const refunds = "[refund(id) for id in late['id']]";
await say(refunds, 7);
assert.match((await say(refunds))["tool-run_python"].output.error, /^Not run.*\n.*\{"id":7\}\n/);
assert.equal((await say("refund(8)", 8))["tool-run_python"].output.result, "Refunded 8.");
