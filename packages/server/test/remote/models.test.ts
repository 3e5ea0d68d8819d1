import { createToolkit } from "@pyvet/adapters";
import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import { scriptedModel } from "../../../generator/src/test.js";
import { createPyvet } from "../../../pyvet/dist/index.js";
import { openWork, startServer } from "../server.js";
import { startProxy } from "./proxy.js";

const work = await openWork();
afterAll(() => work.close());

const data = {
  df: {
    rows: [
      { id: 1, cents: 50 },
      { id: 2, cents: 5000 },
    ],
  },
};
const connect = (url, ...replies) =>
  createPyvet({
    config: { version: 1 },
    records: false,
    remote: url,
    model: scriptedModel(...replies),
  });

function shop(onRefund = () => {}) {
  const [refunded, asked] = [[], []];
  const refund = {
    inputSchema: z.object({ id: z.int(), cents: z.int() }),
    needsApproval: true,
    execute({ id, cents }) {
      refunded.push(id);
      onRefund();
      return cents;
    },
  };
  const approve = ({ input, conversation }) => asked.push(conversation) && input.cents < 1000;
  return { refunded, asked, options: { data, functions: { "refund-order": refund }, approve } };
}

test("ask checks, approves and lists calls, and tells the model what a failure left", async () => {
  await using server = await startServer(work);
  const model = scriptedModel(
    "refund_order(1, 50)\nresult = refund_order(2, cent=5)",
    "result = refund_order.map(df)",
    "result = await refund_order(2, df['cents'].max() // 10)",
  );
  await using pyvet = await connect(server.url, "");
  const { refunded, options } = shop();
  const answer = await pyvet.ask("Refund the orders", { ...options, model });
  expect([answer.result, refunded]).toEqual([500, [1, 2]]);
  expect(answer.calls.map(({ refused }) => refused)).toEqual([undefined, true, undefined]);
  expect(model.prompts[0]).toContain("def refund_order(id: int, cents: int)");
  expect(model.prompts[1]).toContain("Did you mean cents?");
  expect(model.prompts[2]).toMatch(/not approved.*refund_order: 1 call: \{"id":1,"cents":50\}/s);
});

test("a toolkit's conversations keep their functions when the server saves and resumes them", async () => {
  await using server = await startServer({ ...work, limits: { maxSessions: 1 } });
  await using pyvet = await connect(server.url, "");
  const { refunded, asked, options } = shop();
  await using toolkit = await createToolkit(pyvet, options);
  const run = async (conversation, code) => (await toolkit.run(code, { conversation })).answer;
  expect((await run("a", "def pay(id): return refund_order(id, 7)\npay(1)")).result).toBe(7);
  expect(await run("b", "refund_order(2, 1)\nrefund_order(3, 5000)")).toMatchObject({
    error: expect.stringContaining("not approved"),
    calls: expect.stringMatching(/1 call: \{"id":2,"cents":1\}\n.*refused.*"id":3/),
  });
  expect((await run("a", "pay(4)")).result).toBe(7);
  expect([refunded, asked]).toEqual([
    [1, 2, 4],
    ["a", "b", "b", "a"],
  ]);
});

test("when the connection drops, a toolkit repeats no call, and tells the model of it", async () => {
  await using server = await startServer(work);
  const proxy = await startProxy(server.url);
  await using pyvet = await connect(proxy.url, "");
  const { refunded, options } = shop(() => proxy[Symbol.dispose]());
  await using toolkit = await createToolkit(pyvet, { ...options, sessions: false });
  const { answer } = await toolkit.run("refund_order(1, 50)");
  expect([answer.success, refunded]).toEqual([false, [1]]);
  expect(answer.calls).toContain('1 call: {"id":1,"cents":50}');
});
