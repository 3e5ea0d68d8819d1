import { createExecutor } from "@pyvet/executor";
import { scriptedModel } from "@pyvet/generator/test";
import { startChatServer } from "@pyvet/testkit";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { createPyvet } from "../create-pyvet.js";

// A loopback server gives each provider's documented reply. No real service is called.
const [url, title, text] = ["https://alder.invalid/2024", "Annual report", "Alder: $627 million."];
const usage = { input_tokens: 3, output_tokens: 1 };
const page = { url, title };
const annotations = [{ type: "url_citation", start_index: 0, end_index: 20, ...page }];
const citations = [
  { type: "web_search_result_location", cited_text: text, encrypted_index: "x", ...page },
];
const protocols = {
  openai: {
    tool: { type: "web_search" },
    body: {
      created_at: 1,
      usage,
      output: [
        {
          type: "web_search_call",
          id: "ws_1",
          status: "completed",
          action: { type: "search", query: "Alder" },
        },
        {
          type: "message",
          role: "assistant",
          id: "msg_1",
          content: [{ type: "output_text", text, annotations }],
        },
      ],
    },
  },
  anthropic: {
    tool: { type: "web_search_20250305", name: "web_search" },
    body: {
      type: "message",
      stop_reason: "end_turn",
      usage,
      content: [
        { type: "server_tool_use", id: "s_1", name: "web_search", input: { query: "Alder" } },
        {
          type: "web_search_tool_result",
          tool_use_id: "s_1",
          content: [{ type: "web_search_result", encrypted_content: "x", page_age: null, ...page }],
        },
        { type: "text", text, citations },
      ],
    },
  },
  google: {
    tool: { googleSearch: {} },
    body: {
      candidates: [
        {
          content: { role: "model", parts: [{ text }] },
          finishReason: "STOP",
          groundingMetadata: {
            webSearchQueries: ["Alder"],
            groundingChunks: [{ web: { uri: url, title } }],
          },
        },
      ],
    },
  },
};

const executor = await createExecutor();
afterAll(() => executor.close());
afterEach(() => vi.unstubAllEnvs());

test.each(Object.entries(protocols))("a search by %s is cited", async (name, { tool, body }) => {
  await using server = await startChatServer({ body });
  const model = `${name}:gemini-2.5-flash`;
  await using pyvet = await createPyvet({
    model,
    baseUrl: server.baseUrl,
    executor,
    records: false,
  });
  const rest = scriptedModel(
    '{"columns":["company","usd"],"rows":[["Alder",627000000]]}',
    "extracted.plot.bar(x='company')",
    "Alder took in $627 million.",
  );
  const { error, stages, html } = await pyvet.report("Alder's revenue?", {
    search: true,
    data: { own: { rows: [{ secret: "private" }] } },
    models: { extract: rest, chart: rest, summarise: rest },
  });
  expect(error).toBe(null);
  expect(server.requests).toMatchObject([{ body: { tools: [tool] } }]);
  expect(JSON.stringify(server.requests[0].body)).not.toMatch(/secret|private/);
  expect(stages.fetch).toMatchObject({ documents: [{ text }], sources: [page] });
  expect([...stages.extract.unsupported, ...stages.summarise.unsupported]).toEqual([]);
  expect(html).toMatch(/<a href="https:[^>]*alder\.invalid[^>]*>Annual report<\/a>/);
});

test("another provider's key does not go to the main model's server", async () => {
  await using main = await startChatServer("");
  await using other = await startChatServer({ body: protocols.anthropic.body });
  vi.stubEnv("ANTHROPIC_API_KEY", "secret-of-anthropic");
  vi.stubEnv("ANTHROPIC_BASE_URL", other.baseUrl);
  await using pyvet = await createPyvet({ model: "mine", baseUrl: main.baseUrl, executor });
  await pyvet.report("Alder?", { search: true, models: { fetch: "anthropic:m" } });
  expect(other.requests).toHaveLength(1);
  expect(main.requests.length).toBeGreaterThan(0);
  expect(JSON.stringify(main.requests)).not.toContain("secret-of-anthropic");
});
