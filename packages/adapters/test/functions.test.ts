import { BaseLlm, InMemoryRunner, LlmAgent, setLogger } from "@google/adk";
import { Client } from "@modelcontextprotocol/client";
import { InMemoryTransport } from "@modelcontextprotocol/server";
import { table } from "@pyvet/executor/table";
import { startChatServer, tempFolder } from "@pyvet/testkit";
import { generateText } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { afterAll, expect, test, vi } from "vitest";
import { z } from "zod";
import { adkTools, withRunOnce } from "../src/adk.js";
import { aiSdkTools, runOnce } from "../src/ai-sdk.js";
import { langchainTools } from "../src/langchain.js";
import { createMcpServer } from "../src/mcp.js";
import { replyAt, setUp } from "./fixture.js";

vi.stubEnv("LANGSMITH_TRACING", "false");
vi.stubEnv("LANGCHAIN_TRACING_V2", "false");
vi.stubEnv("METADATA_SERVER_DETECTION", "none");
vi.stubEnv("OTEL_SDK_DISABLED", "true");
setLogger(null);
const chat = await startChatServer("result = refund(id=5)['cents']");
afterAll(() => chat[Symbol.asyncDispose]());
const { open } = await setUp({ model: "scripted", baseUrl: chat.baseUrl });

const stub = 'def refund(id: int) -> {"cents": int}:\n    """Refunds an order.';
const code = "result = refund(id=3)['cents']";
const many = Object.fromEntries(
  Array.from({ length: 25 }, (_, at) => [
    `tool_${at}`,
    { description: `Gives number ${at}.`, execute: () => at },
  ]),
);

async function openShop(options = {}) {
  const execute = vi.fn(({ id }) => ({ cents: id * 100 }));
  const refund = {
    description: "Refunds an order.",
    inputSchema: z.object({ id: z.int() }),
    outputSchema: z.object({ cents: z.int() }),
    needsApproval: true,
    execute,
  };
  const approve = ({ input }) => input.id < 10;
  const toolkit = await open({ data: undefined, functions: { refund }, approve, ...options });
  return Object.assign(toolkit, { execute });
}

const names = (toolkit) => toolkit.tools().map(({ name }) => name);

test("functions are shown as stubs, and the source tools only if asked for", async () => {
  await using toolkit = await openShop();
  expect(names(toolkit)).toEqual(["run_python", "check_python"]);
  expect(toolkit.tools()[0].description).toContain(stub);
  await using asked = await openShop({ groups: ["parsing"] });
  expect(names(asked).length).toBeGreaterThan(2);
  await expect(open({ functions: { f: {} } })).rejects.toThrow('"f" has no execute');
});

test.each([
  ["notebook", "one"],
  ["notebook", undefined],
  ["analysis", "one"],
  ["analysis", undefined],
])(
  "in %s, with the conversation %s, calls are checked, mended and approved",
  async (profile, conversation) => {
    await using toolkit = await openShop({ profile });
    const run = async (source) => (await toolkit.run(source, { conversation })).answer;
    expect(await run("refund(id=1)\nrefund(ID=2)")).toMatchObject({
      line: 2,
      help: expect.stringContaining("Did you mean id?"),
    });
    expect(await run("refund(id=11)")).toMatchObject({
      error: expect.stringContaining("not approved"),
    });
    expect(toolkit.execute).not.toHaveBeenCalled();
    expect(await run("result = (await refund(id=3))['cents']")).toMatchObject({
      result: 300,
      warnings: [expect.stringContaining("Dropped `await`")],
    });
    expect(toolkit.execute).toHaveBeenCalledOnce();
  },
);

test("await is mended in a cell with magics, and kept where the session has rebound the name", async () => {
  await using toolkit = await openShop();
  const run = async (source) => (await toolkit.run(source, { conversation: "one" })).answer;
  expect((await run("%%time\n(await refund(2))['cents']")).result).toBe(200);
  await run("async def refund(word):\n    return word");
  expect((await run("await refund(word='own')")).result).toBe("own");
});

test("after a failure the model is told which calls have happened", async () => {
  await using toolkit = await openShop();
  const { answer } = await toolkit.run("for id in (1, 2, 11):\n    refund(id)");
  expect(answer.calls).toMatch(
    /have happened.*\n- refund: 2 calls: \{"id":1\}; \{"id":2\}\n.* refused.*: refund \{"id":11\}$/,
  );
  expect((await toolkit.run(code)).answer).not.toHaveProperty("calls");
});

test("a resumed conversation has the functions, and approve is told whose call it is", async () => {
  using folder = tempFolder();
  const approve = vi.fn(() => true);
  const options = { approve, sessions: { folder: folder.path } };
  const context = { conversation: "ann" };
  const first = await openShop(options);
  await first.run(
    "paid = refund(1)['cents']\ndef again():\n    return refund(2)['cents']",
    context,
  );
  await first.close();
  await using second = await openShop(options);
  expect((await second.run("paid + again() + refund(4)['cents']", context)).answer.result).toBe(
    700,
  );
  expect((await second.run("refund(ID=1)", context)).answer.help).toContain("Did you mean id?");
  expect(second.execute).toHaveBeenCalledTimes(2);
  expect(approve.mock.calls.map(([call]) => call.conversation)).toEqual(["ann", "ann", "ann"]);
});

test("an empty table has the columns that the stub shows", async () => {
  const outputSchema = z.array(z.object({ cents: z.int() }));
  await using toolkit = await open({
    functions: { orders: { outputSchema, execute: () => table([]) } },
  });
  expect((await toolkit.run("orders()['cents'].sum()")).answer.result).toBe(0);
});

test("check_python knows the functions, and calls none", async () => {
  await using toolkit = await openShop();
  const [, check] = toolkit.tools();
  expect((await check.call({ code })).answer).toEqual({ valid: true, diagnostics: [] });
  expect((await check.call({ code: "result = refund(id=3)['cent']" })).answer.valid).toBe(false);
  expect(toolkit.execute).not.toHaveBeenCalled();
});

test("in the AI SDK, either look-up of many functions leaves a run-once loop going", async () => {
  await using toolkit = await open({ data: undefined, functions: many });
  const replies = [
    ["describe_functions", { names: ["tool_7"] }],
    ["run_python", { code: "help(tool_8)" }],
    ["run_python", { code: "tool_7() + tool_8()" }],
  ];
  const model = new MockLanguageModelV3({
    async doGenerate() {
      const at = model.doGenerateCalls.length - 1;
      const [toolName, args] = replyAt(replies, at);
      const content = [
        { type: "tool-call", toolCallId: `${at}`, toolName, input: JSON.stringify(args) },
      ];
      const usage = { inputTokens: {}, outputTokens: {} };
      return { content, finishReason: { unified: "tool-calls" }, usage, warnings: [] };
    },
  });
  const { toolResults } = await generateText({
    model,
    tools: aiSdkTools(toolkit),
    prompt: "?",
    stopWhen: runOnce(),
  });
  expect(toolResults[0].output.result).toBe(15);
  const seen = model.doGenerateCalls.map((call) => JSON.stringify(call).match(/Gives number \d+/g));
  expect(seen).toEqual([null, ["Gives number 7"], ["Gives number 7", "Gives number 8"]]);
});

test("an ADK agent with no tools looks a function up, and then calls it", async () => {
  await using toolkit = await open({ data: undefined, functions: many });
  const heard = [];
  class Scripted extends BaseLlm {
    async *generateContentAsync({ contents }) {
      const reply = replyAt(["help(tool_7)", "tool_7()"], heard.push(JSON.stringify(contents)) - 1);
      yield { content: { role: "model", parts: [{ text: `\`\`\`python\n${reply}\n\`\`\`` }] } };
    }
  }
  const agent = new LlmAgent(
    withRunOnce(toolkit, { name: "a", model: new Scripted({ model: "scripted" }) }),
  );
  const newMessage = { role: "user", parts: [{ text: "?" }] };
  const events = [];
  for await (const event of new InMemoryRunner({ agent }).runEphemeral({ userId: "u", newMessage }))
    events.push(event);
  expect(heard[1]).toContain("Gives number 7");
  expect(events.at(-1).content.parts).toEqual([{ text: "7" }]);
});

test("the tools of LangChain and ADK show the stubs and make the calls", async () => {
  await using toolkit = await openShop();
  const [[forLangChain], [forAdk]] = [langchainTools(toolkit), adkTools(toolkit)];
  for (const { description } of [forLangChain, forAdk]) expect(description).toContain(stub);
  expect(JSON.parse(await forLangChain.invoke({ code })).result).toBe(300);
  expect((await forAdk.runAsync({ args: { code } })).result).toBe(300);
});

test("over MCP, run_python and ask make calls, and no longer claim to be harmless", async () => {
  await using toolkit = await openShop();
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createMcpServer(toolkit, { client: "one" }).connect(far);
  const client = new Client({ name: "test", version: "0" });
  await client.connect(near);
  const [run] = (await client.listTools()).tools;
  expect(run).toMatchObject({
    description: expect.stringContaining(stub),
    annotations: { destructiveHint: true, openWorldHint: true },
  });
  const call = async (name, args) =>
    (await client.callTool({ name, arguments: args })).structuredContent;
  expect(await call("run_python", { code })).toEqual({ success: true, result: 300, runsLeft: 19 });
  expect((await call("ask", { question: "Refund order 5." })).result).toBe(500);
  await client.close();
});
