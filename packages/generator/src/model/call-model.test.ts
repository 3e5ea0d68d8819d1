import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import { APICallError } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { afterEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { readCode } from "../reply/read-code.js";
import { scriptedModel } from "../test.js";
import { callModel } from "./call-model.js";

const call = (model, options = {}) =>
  callModel({ model, prompt: "Hello", retryDelayMs: 1, ...options });
const failure = (model, options) => call(model, options).catch((error) => error);

afterEach(() => vi.unstubAllEnvs());

test("retries what may pass, and counts every request", async () => {
  const cut = { text: "Half", finishReason: "length" };
  const model = scriptedModel({ status: 429 }, { status: 503 }, " ", cut, "<think>Hm</think> Hi");
  const reasons = [];
  const reply = await call(model, { requestRetries: 4, onRetry: (r) => reasons.push(r.reason) });
  expect(reply.value).toBe("Hi");
  expect(reasons).toEqual(["unavailable", "unavailable", "empty", "cut-off"]);
  expect(reply.usage).toEqual({ inputTokens: 300, outputTokens: 30, totalTokens: 330, calls: 5 });
  expect(model.prompts.at(-1)).toContain("cut off at the token limit");
});

test.each([
  [{ status: 500 }, "unavailable", 4],
  [{ text: "```python\nresult = 1\n```", finishReason: "length" }, "cut-off", 4],
  ['call:default_api:execute_code{code:"""result = ', "malformed", 4],
  [{ status: 401 }, "rejected", 1],
  [{ status: 429, headers: { "retry-after": "3600" } }, "unavailable", 1],
  [{ text: "", finishReason: "content-filter" }, "filtered", 1],
])("gives up on %j", async (reply, reason, calls) => {
  const error = await failure(scriptedModel(reply), { read: readCode });
  expect(error).toMatchObject({ name: "ModelError", reason, usage: { calls } });
});

test("waits as long as the server asks", async () => {
  const onRetry = vi.fn();
  await call(scriptedModel({ status: 429, headers: { "retry-after": "0.05" } }, "Hi"), { onRetry });
  expect(onRetry.mock.calls[0][0].delayMs).toBe(50);
});

test("times out and cancels a model that ignores its signal", async () => {
  const model = new MockLanguageModelV3({ doGenerate: () => new Promise(() => {}) });
  expect(await failure(model, { requestTimeoutMs: 5, requestRetries: 1 })).toMatchObject({
    reason: "timeout",
    usage: { calls: 2 },
  });
  expect(await failure(model, { signal: AbortSignal.timeout(5) })).toMatchObject({
    reason: "aborted",
  });
});

test.each([2 ** 31, Number.POSITIVE_INFINITY])("waits under a timeout of %d ms", async (ms) => {
  const model = scriptedModel("Hi");
  const reply = model.doGenerate;
  model.doGenerate = (options) => sleep(20).then(() => reply(options));
  expect((await call(model, { requestTimeoutMs: ms })).value).toBe("Hi");
});

test("starts no request past the budget", async () => {
  const error = await failure(scriptedModel(""), { maxTokens: 200 });
  expect(error).toMatchObject({ reason: "budget", usage: { calls: 2 } });
});

test("shows the model why its object does not fit", async () => {
  const model = scriptedModel('{"n": "one"}', 'Sure:\n```json\n{"n": 1}\n```');
  const reply = await call(model, { schema: z.object({ n: z.number() }) });
  expect(reply.value).toEqual({ n: 1 });
  expect(model.doGenerateCalls[0].responseFormat.schema.required).toEqual(["n"]);
  expect(model.prompts[0]).toContain('"required":["n"]');
  expect(model.prompts[1]).toContain("expected number");
});

test("recovers code from a call to a tool that was not offered", async () => {
  const plain = await scriptedModel("").doGenerate({ prompt: [] });
  const input = JSON.stringify({ code: "result = 1" });
  const content = [{ type: "tool-call", toolCallId: "1", toolName: "execute_code", input }];
  const model = new MockLanguageModelV3({ doGenerate: { ...plain, content } });
  expect((await call(model, { read: readCode })).value).toBe("result = 1");
});

test("keeps keys out of errors and replies, and leaves a placeholder word alone", async () => {
  vi.stubEnv("ACME_API_KEY", "acme-0123456789");
  vi.stubEnv("OPENAI_API_KEY", "anything");
  const message = "Bad acme-0123456789, Bearer abcdefgh123, sk-abcdefghijklmnop and hunter2";
  const error = await failure(scriptedModel({ status: 401, message }), { secrets: ["hunter2"] });
  expect(inspect(error)).not.toMatch(/0123456789|abcdefgh|hunter2/);
  expect((await call(scriptedModel("anything = 'acme-0123456789'"))).value).toBe(
    "anything = '[redacted]'",
  );
});

test("a short key is kept out of a server's message, and the words around it are not", async () => {
  vi.stubEnv("OPENAI_API_KEY", "horse");
  const { message } = await failure(scriptedModel({ status: 401, message: "No horses: horse." }));
  expect(message).toContain("No horses: [redacted].");
});

test.each([
  [200, { error: { message: "No credit" } }],
  [400, { detail: "No credit" }],
  [400, [{ error: "No credit" }]],
])("passes on the server's own words in a %i of %j", async (statusCode, body) => {
  const facts = { url: "x:", requestBodyValues: {}, responseBody: JSON.stringify(body) };
  const model = scriptedModel(new APICallError({ message: "Bad", statusCode, ...facts }));
  expect((await failure(model)).message).toContain("No credit.");
});

test("says how long a wait it declined", async () => {
  const model = scriptedModel({ status: 429, headers: { "retry-after": "120" } });
  expect((await failure(model)).message).toContain("Try again in 120 s.");
});
