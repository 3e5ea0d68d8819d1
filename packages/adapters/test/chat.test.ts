import { tempFolder } from "@pyvet/testkit";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { setUp } from "./fixture.js";

const { open } = await setUp();
const upload = (text, name = "Q1 (2).csv") => ({ name, bytes: Buffer.from(text) });

async function openChat(options = {}) {
  const execute = vi.fn(({ id }) => id);
  const inputSchema = z.object({ id: z.int() });
  const toolkit = await open({
    functions: {
      refund: { inputSchema, execute, needsApproval: true },
      mail: { inputSchema, execute },
    },
    approve: () => true,
    maxRuns: Number.POSITIVE_INFINITY,
    ...options,
  });
  const say = async (code, signal?) =>
    (await toolkit.run(code, { conversation: "a", signal })).answer;
  return Object.assign(toolkit, { say, execute });
}

describe("an upload in memory", () => {
  test("becomes a table and its file, and outlasts the toolkit", async () => {
    using folder = tempFolder();
    const sessions = { folder: folder.path };
    const data = { costs: upload("item,cost\nRent,$9\nFood,$2\nTotal,$11\n") };
    const first = await openChat({ sessions });
    expect((await first.add("a", { data })).note).toContain("costs: a DataFrame of 2 rows");
    await first.close();

    await using second = await openChat({ sessions });
    expect(await second.add("a", { data })).toEqual({ changed: false, note: "" });
    expect((await second.say("costs.cost.sum()")).result).toBe(11);
    expect((await second.say("pd.read_csv('Q1 (2).csv')")).error).toContain("RereadError");
    await second.add("a", { data: { costs: upload("cost\n4\n") } });
    expect((await second.say("costs.cost.sum() + len(open('Q1 (2).csv').read())")).result).toBe(11);
  });

  test("that cannot be read tells the program which option would settle it", async () => {
    await using toolkit = await openChat();
    const days = upload("day\n01/02/2024\n");
    const { unread, note } = await toolkit.add("a", { data: { days } });
    expect(unread).toMatchObject([{ input: "days", path: days.name, option: "dayFirst" }]);
    expect(note).toContain(`Read the file "${days.name}" yourself`);
    expect(await toolkit.files("a")).toMatchObject([{ name: days.name }]);
    const again = await toolkit.add("a", { data: { days: { ...days, dayFirst: true } } });
    expect(again).not.toHaveProperty("unread");
    expect((await toolkit.say("days.day[0].month")).result).toBe(2);
  });

  test("in a format that has no reader is not left for the model to read", async () => {
    await using toolkit = await openChat();
    const bytes = Buffer.from("d0cf11e0a1b11ae1".padEnd(1024, "0"), "hex");
    const { note } = await toolkit.add("a", { data: { old: { name: "old.xls", bytes } } });
    expect(note).toContain("pyvet installs no reader for it. Save it as plain xlsx.");
    expect(note).toContain("If none can, tell the user why, and what to do.");
    expect(note).not.toContain("yourself");
  });
});

describe("a run whose answer the model may not get", () => {
  const code = "[mail(1), refund(2), refund(3)]";

  test("is told of, before a repeat can run, when it was cancelled", async () => {
    const stop = new AbortController();
    const approve = ({ input }) => input.id < 3 || new Promise(() => stop.abort());
    await using toolkit = await openChat({ approve });
    await toolkit.say(code, stop.signal);
    expect((await toolkit.say(code)).error).toMatch(
      /^Not run: .*\n- mail: 1 call: \{"id":1\}\n- refund: 1 call: \{"id":2\}\n/,
    );
    expect(toolkit.execute).toHaveBeenCalledTimes(2);
    expect((await toolkit.say("refund(0)")).success).toBe(true);
    expect((await toolkit.say("1")).success).toBe(true);
  });

  test.each(["n = 1", "1 / 0"])(
    "is told of after a kill during a call, after %s",
    async (before) => {
      const storeOf = (values) => ({
        get: (key) => values.get(key),
        put: (key, bytes) => values.set(key, bytes),
        delete: (key) => values.delete(key),
      });
      const values = new Map();
      await using first = await openChat({ sessions: { store: storeOf(values), owner: "me" } });
      await first.say(before);
      let atKill = values;
      first.execute.mockImplementation(({ id }) => {
        atKill = new Map(values);
        return id;
      });
      await first.say("refund.map([{'id': 2}, {'id': 3}])");

      await using killed = await openChat({ sessions: { store: storeOf(atKill), owner: "me" } });
      expect((await killed.say(code)).error).toContain('refund: 2 calls: {"id":2}; {"id":3}');
      expect(killed.execute).not.toHaveBeenCalled();
      expect((await killed.say("1")).success).toBe(true);
      await using whole = await openChat({ sessions: { store: storeOf(values), owner: "me" } });
      expect((await whole.say("1")).success).toBe(true);
    },
  );

  test("costs no run if it had called nothing", async () => {
    const stop = new AbortController();
    await using toolkit = await openChat({ approve: () => new Promise(() => stop.abort()) });
    await toolkit.say("refund(1)", stop.signal);
    expect((await toolkit.say("1")).success).toBe(true);
  });
});

test("a model that uses a failed run's variable hears why it is gone", async () => {
  await using toolkit = await openChat();
  await toolkit.say("done = []\n1 / 0");
  expect((await toolkit.say("done")).note).toContain("nothing that it assigned was kept");
  await toolkit.say("1");
  expect(await toolkit.say("done")).not.toHaveProperty("note");
});
