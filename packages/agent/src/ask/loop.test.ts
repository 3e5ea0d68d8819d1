import { scriptedModel } from "@pyvet/generator/test";
import { fuzzRuns } from "@pyvet/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { data, executor, validator } from "../../test/sandbox.js";
import { createAgent } from "../index.js";

const reply = fc.constantFrom(
  "result = len(df)",
  "```python\nprint(df.city[0])\n```",
  "result = df['unit price'].max()",
  "result = [df[c].max() for c in sorted({'CITY'})]",
  "result = 1 / (len(df) - 2)",
  "result = int(df.city[0])",
  "```python\nresult = (\n```",
  "import os\nresult = os.sep",
  "result = df['tax']",
  "I would rather not.",
  "",
  { text: "result = 1", finishReason: "length" },
  { status: 503 },
  { status: 400 },
);

test("over 1,000 conversations, nothing follows a successful run and no cap is passed", async () => {
  await using loaded = await executor.load(data);
  const variables = await loaded.variables();
  // Each program runs in the real sandbox once, and its result is then given again.
  const results = new Map();
  let runs = [];
  const workspace = {
    variables: async () => variables,
    async run(code) {
      if (!results.has(code)) results.set(code, await loaded.run(code));
      runs.push(results.get(code).success);
      return { ...results.get(code) };
    },
    [Symbol.asyncDispose]: async () => {},
  };
  const replaying = {
    inspect: (request) => executor.inspect(request),
    load: async () => workspace,
  };
  const endings = new Set();

  const caps = fc.record({ maxRetries: fc.nat(4), maxRuns: fc.integer({ min: 1, max: 5 }) });
  const conversation = fc.asyncProperty(
    fc.array(reply, { minLength: 1 }),
    caps,
    async (replies, cap) => {
      runs = [];
      const model = scriptedModel(...replies);
      const agent = createAgent({ model, executor: replaying, validator, retryDelayMs: 0, ...cap });
      const answer = await agent.ask("How many?");
      endings.add(answer.stopReason);
      expect(runs.slice(0, -1)).not.toContain(true);
      expect(answer.success).toBe(runs.at(-1) === true);
      expect(runs.length).toBeLessThanOrEqual(cap.maxRuns);
      expect(answer.retryCount).toBeLessThanOrEqual(cap.maxRetries);
      expect(answer.usage.calls).toBe(model.prompts.length);
      expect(answer.usage.calls).toBeLessThanOrEqual(4 * (answer.retryCount + 1));
    },
  );
  await fc.assert(conversation, { numRuns: fuzzRuns(1000) });
  expect([...endings].sort()).toEqual(["answered", "model", "repeated", "retries", "runs"]);
});
