import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { devProgram, startChatServer } from "@pyvet/testkit";
import { expect, test } from "vitest";

const wrong = "result = df['unit'].sum()";
const right = "units = df.groupby('region').units.sum()\nunits.plot.bar()\nresult = units.idxmax()";

const openAi = (code, id) => {
  const call = { name: "run_python", arguments: JSON.stringify({ code }) };
  const message = { role: "assistant", tool_calls: [{ id, type: "function", function: call }] };
  return { body: { id, choices: [{ index: 0, message, finish_reason: "tool_calls" }] } };
};
const gemini = (part) => ({
  body: { candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] },
});

/** Runs an example against a scripted server, with no telemetry and no look-up of credentials. */
async function runExample(file, ...replies) {
  await using server = await startChatServer(...replies);
  const outside = /^(?:GOOGLE|GEMINI|OPENAI|LANGSMITH|LANGCHAIN|OTEL)_/;
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !outside.test(name))),
    MODEL: "gemini-scripted",
    OPENAI_BASE_URL: server.baseUrl,
    OPENAI_API_KEY: "none",
    GOOGLE_GEMINI_BASE_URL: server.baseUrl,
    GEMINI_API_KEY: "none",
    GOOGLE_API_USE_CLIENT_CERTIFICATE: "false",
    METADATA_SERVER_DETECTION: "none",
    NO_GCE_CHECK: "true",
    OTEL_SDK_DISABLED: "true",
    LANGSMITH_TRACING: "false",
  };
  const program = file.endsWith(".py") ? devProgram("adk") : process.execPath;
  const main = fileURLToPath(new URL(file, import.meta.url));
  const { stdout } = await promisify(execFile)(program, [main], { env });
  return { stdout, prompts: server.requests.map(({ body }) => JSON.stringify(body)) };
}

const repaired = [expect.stringContaining("unit_price"), expect.stringMatching(/Did you mean/)];

test.each(["ai-sdk", "langchain"])("the %s example repairs once, and stops", async (name) => {
  expect(await runExample(`${name}/main.js`, openAi(wrong, "a"), openAi(right, "b"))).toEqual({
    stdout: "North\nfigure-1.png\n",
    prompts: repaired,
  });
});

test("the adk example repairs once, and stops", async () => {
  const replies = [wrong, right].map((code) => gemini({ text: `\`\`\`python\n${code}\n\`\`\`` }));
  expect(await runExample("adk/main.js", ...replies)).toEqual({
    stdout: "North\nSaved figure-1.png.\n",
    prompts: repaired,
  });
});

test("the adk-python example shows its model the answer, and not the image", async () => {
  const calls = [wrong, right].map((code) =>
    gemini({ functionCall: { name: "run_python", args: { code } } }),
  );
  const { stdout, prompts } = await runExample(
    "adk-python/main.py",
    ...calls,
    gemini({ text: "Done" }),
  );
  expect(stdout).toBe("Saved chart-1.png.\nDone\n");
  expect(prompts).toEqual([...repaired, expect.stringContaining('"result":"North"')]);
  expect(prompts[2]).not.toContain("iVBOR");
});

test("the mcp example gets a result and a chart", async () => {
  expect((await runExample("mcp/main.js")).stdout).toBe("North\nimage/png\n");
});
