import { setTimeout as sleep } from "node:timers/promises";
import { scriptedModel } from "@pyvet/generator/test";
import { tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { z } from "zod";
import { data, executor, validator } from "../../test/sandbox.js";
import { createReporter } from "./create-reporter.js";

const bars = "df.plot.bar(x=df.columns[0], y=df.columns[1], title='Prices')";
const documents = [{ title: "Note", text: "Oslo sold 1,200 units, and Lima 3.4 thousand." }];
const table = (...rows) => JSON.stringify({ columns: ["city", "units"], rows });
const pointsOf = ({ chart }) => chart.artifacts[0].chart.series[0].points;

async function report(replies, options) {
  const model = scriptedModel(...replies);
  const reporter = createReporter({ model, executor, validator, retryDelayMs: 1 });
  return { ...(await reporter.report("Which city?", options)), prompts: model.prompts };
}

test("a whole table reaches the chart, and the summary sees the chart's data", async () => {
  const rows = Array.from({ length: 5000 }, (_, at) => ({ city: at % 2 ? "Lima" : "Oslo", at }));
  const events = [];
  const { success, stages, html, prompts, usage } = await report(
    ["df.groupby('city')['at'].sum().plot.bar()", "Lima has **6,250,000** and Oslo 17."],
    { data: { df: { rows } }, onEvent: ({ stage }) => stage && events.push(stage) },
  );
  expect(success).toBe(true);
  expect(events).toEqual(["fetch", "extract", "chart", "summarise", "render"]);
  expect(Object.keys(stages)).toEqual(events);
  expect(prompts[1]).toContain('[["Lima",6250000],["Oslo",6247500]]');
  expect(stages.summarise).toMatchObject({ unsupported: [{ text: "17" }] });
  expect(html).toMatch(/Lima has 6,250,000 and Oslo <mark[^>]*>17<\/mark>/);
  expect(usage).toMatchObject({ calls: 2, totalTokens: 220 });
});

test("text is extracted, a bad table is asked for again, and an invented cell is flagged", async () => {
  const good = table(["Oslo", 1200], ["Lima", 3400], ["Rome", 900]);
  const { stages, prompts, html } = await report(
    [table(["Oslo", "1,200"], ["Lima"]), good, bars, "Lima."],
    { documents },
  );
  expect(prompts[1]).toMatch(/Row 2 must have 2 cells[\s\S]*No column holds numbers/);
  expect(pointsOf(stages).map(({ y }) => y)).toEqual([1200, 3400, 900]);
  expect(stages.extract.unsupported).toEqual([{ row: 2, column: "units" }]);
  expect(html).toMatch(/<mark[^>]*>900<\/mark>/);
});

test("each stage has its own model, and the extractor never sees a given table", async () => {
  const extract = scriptedModel('{"rows":[{"units":"1200"}]}');
  const chart = scriptedModel("plt.bar(df.city, df['Unit Price'] * extracted.units[0])");
  const models = { extract, chart, summarise: scriptedModel("Lima.") };
  const rowSchema = z.object({ units: z.string().transform(Number) });
  const { stages, prompts } = await report([], { data, documents, models, rowSchema });
  expect(prompts).toEqual([]);
  expect(extract.prompts[0]).not.toContain("Unit Price");
  expect(pointsOf(stages).map(({ y }) => y)).toEqual([2400, 6000]);
});

test("every stage can be replaced or wrapped, and what it gives is still checked", async () => {
  const stages = {
    fetch: () => ({ documents }),
    extract: () => [{ city: "Oslo", units: 1201 }],
    chart: () => executor.run("plt.bar(['Oslo'], [1201])"),
    summarise: () => "1201, not 5.",
    render: async (_, builtIn) => `${await builtIn()}<!-- ours -->`,
  };
  const made = await report([], { stages });
  expect(made).toMatchObject({ success: true, prompts: [], models: {} });
  expect(made.stages.extract.unsupported).toHaveLength(1);
  expect(made.stages.summarise.unsupported).toMatchObject([{ text: "5" }]);
  expect(made.html).toMatch(/<img [\s\S]*ours -->$/);
});

test.each([
  ["extract", "malformed", ["I cannot."], { documents }, 4],
  ["extract", "nothing", [table()], { documents }, 1],
  ["chart", "repeated", ["result = 1"], { data }, 2],
  ["chart", "retries", [`${bars}\n1 / 0`], { data, maxRetries: 0 }, 1],
  ["chart", "rejected", [{ status: 401 }], { data }, 1],
  ["summarise", "empty", [bars, ""], { data }, 5],
  ["fetch", "nothing", ["From memory: 5."], { search: {} }, 1],
  ["fetch", "nothing", [], { stages: { fetch: () => ({}) } }, 0],
  ["fetch", "aborted", [], { data, signal: AbortSignal.abort() }, 0],
])(
  "a failure of %s (%s) leaves a page that says so",
  async (stage, reason, replies, options, calls) => {
    const { success, error, html, usage } = await report(replies, options);
    expect({ success, error }).toMatchObject({ success: false, error: { stage, reason } });
    expect(html).toMatch(/^<!doctype html>[\s\S]*This report is incomplete[\s\S]*<\/html>\n$/);
    expect(html.includes("<img")).toBe(stage === "summarise");
    expect(html).not.toContain('id="summary"');
    expect(usage.calls).toBe(calls);
  },
);

test("a model that never replies meets the stage's deadline", async () => {
  const extract = Object.assign(scriptedModel(), { doGenerate: () => new Promise(() => {}) });
  const { error } = await report([], { documents, models: { extract }, maxDurationMs: 50 });
  expect(error).toMatchObject({ stage: "extract", reason: "time" });
});

test("the time that a model takes to open is not its stage's", async () => {
  const extract = () => sleep(1200, scriptedModel(table(["Oslo", 1200])));
  const stages = { chart: () => ({ artifacts: [] }) };
  const made = await report([], { documents, models: { extract }, stages, maxDurationMs: 1000 });
  expect(made.error).toMatchObject({ stage: "chart", reason: "nothing" });
});

test("with values withheld, no model sees one", async () => {
  const { success, prompts, html } = await report([bars], { data, sendValues: false });
  expect(success).toBe(true);
  expect(prompts).toEqual([expect.not.stringContaining("Oslo")]);
  expect(html).toContain("No summary was written");
});

test("a UTF-8 document may hold a replacement character, as scraped text does", async () => {
  const text = "Troms\ufffd sold 5 units.";
  using folder = tempFolder({ "note.txt": text });
  const { stages } = await report([table()], { documents: [{ path: folder.file("note.txt") }] });
  expect(stages.fetch.documents).toEqual([{ title: "note.txt", text }]);
});

test("misuse and unreadable material are refused before any model is called", async () => {
  using folder = tempFolder({ long: "x".repeat(400_001), wide: Buffer.from("5", "utf16le") });
  const file = (name) => ({ documents: [{ path: folder.file(name) }], search: {} });
  for (const [options, message] of [
    [{}, /nothing to report on/],
    [{ data, models: { summarize: scriptedModel() } }, /Did you mean "summarise"/],
    [{ data, stages: { fetch: () => ({ data }) } }, /df is both given and fetched/],
    [{ documents, sendValues: false }, /values are withheld/],
    [{ data: { df: { path: folder.file("no.csv") } }, search: {} }, /no\.csv/],
    [file("none"), /Cannot read the document/],
    [file("long"), /over 400 kB/],
    [file("wide"), /not UTF-8/],
  ]) {
    const model = scriptedModel();
    await expect(report([], { ...options, model })).rejects.toThrow(message);
    expect(model.prompts).toEqual([]);
  }
});
