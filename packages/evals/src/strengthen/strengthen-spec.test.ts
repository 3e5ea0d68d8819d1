import { devProgram, tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { useSandbox } from "../../test/harness.js";
import { createRunner, formatMutation, parseSpec, strengthenSpec } from "../index.js";

const { options } = useSandbox();

async function strengthen(code, cases, { target = "m.f", head = "", block = "", ...more } = {}) {
  using folder = tempFolder({ "m.py": code });
  const dataset = cases.map((one) => `    - case: { ${one} }\n`).join("");
  const yaml = `${head}\n${target}:\n  ${block}\n  dataset:\n${dataset}`;
  const runner = createRunner(parseSpec(yaml), { ...options, project: folder.path, ...more });
  const result = await strengthenSpec(runner, await runner.run(), yaml, { rounds: 2 });
  expect(result.yaml.startsWith(yaml)).toBe(true);
  const { passed } = await result.runner.run();
  return { ...result, passed, texts: result.recorded.map(({ text }) => text) };
}

test("records the smallest inputs that kill survivors, and the same ones each time", async () => {
  const code = "LIMIT = 730\ndef f(total: int) -> int:\n    return 10 if total > LIMIT else 0\n";
  const result = await strengthen(code, ["id: recorded_1, input: 1000, expected: 10"]);
  expect(result).toMatchObject({ passed: true, mutation: { score: 1 }, skipped: [] });
  expect(result.before.score).toBeLessThan(1);
  expect(result.texts).toEqual(["input: 730, expected: 0"]);
  expect(result.recorded[0].id).toBe("recorded_2");
  const again = await strengthen(code, ["id: recorded_1, input: 1000, expected: 10"]);
  expect(again.yaml).toBe(result.yaml);
});

test("a survivor that no input tells apart is probably equivalent, and still counts", async () => {
  const code = "def f(a, b):\n    return a if a > b else b\n";
  const { mutation } = await strengthen(code, ["inputs: [2, 1], expected: 2"]);
  expect(mutation).toMatchObject({
    survivors: [{ operator: "boundary", probablyEquivalent: true }],
  });
  expect(mutation.killed).toBe(mutation.total - 1);
  expect(formatMutation(mutation)).toContain("(boundary, probably equivalent)");
});

test("a survivor that only another fixture would reach is not called equivalent", async () => {
  const code = "def f(n: int, app):\n    if app:\n        return n + 1\n    return n\n";
  const fixture = { head: "fixtures: {app: {cls: dict}}", block: "fixture: [app]" };
  const { mutation } = await strengthen(code, ["input: 1, expected: 1"], fixture);
  expect(mutation.survivors.map((one) => one.probablyEquivalent)).toEqual([false, false, false]);
});

test.each([
  ["f", "def f(n: int):\n    if hash(str(n)) == 7:\n        return n + 1\n    return n", "n + 1"],
  ["f", "def f(n: int, log):\n    log.append(n)\n    return n", "log.append", "fixture: [log]"],
  ["A.f", "class A:\n  def f(self, n: int):\n    self._last = n + 1\n    return n", "_last"],
])(
  "what the search cannot see is not called equivalent: %#",
  async (name, code, line, block = "") => {
    const more = { target: `m.${name}`, head: "fixtures: {log: {cls: list}}", block };
    const { mutation } = await strengthen(code, ["input: 1, expected: 1"], more);
    const unseen = mutation.survivors.filter(({ diff }) => diff.includes(line));
    expect(new Set(unseen.map((one) => one.probablyEquivalent))).toEqual(new Set([false]));
  },
);

const typed = `import enum, functools, sqlite3
from dataclasses import dataclass
from decimal import Decimal
class Tier(enum.Enum):
    GOLD = "gold"
    BASIC = "basic"
@dataclass
class Line:
    cents: int
    qty: int
    def total(self, tier: Tier = Tier.BASIC) -> Decimal:
        if self.qty < 1:
            raise ValueError("none")
        return self.cents * self.qty * (Decimal("0.9") if tier is Tier.GOLD else 1)
    def grow(self, by: int) -> None:
        if by > 1:
            self.qty += by
def open_db():
    db = sqlite3.connect(":memory:")
    db.execute("CREATE TABLE t (n)")
    return db
def add(db, n: int):
    db.executemany("INSERT INTO t VALUES (?)", [(1,)] * n)
    return db.execute("SELECT total(n) FROM t").fetchone()[0] >= 3
@functools.cache
def cached(n): return n * 2 if n > 3 else 0
def evens(n):
    for i in range(n):
        if i % 2 == 0: yield i
def clip(items: list[int]) -> None:
    if len(items) > 2: del items[2:]
async def third(x: float): return x / 3 if x > 0 else ("no", {1})
def steps(n):
    count = 0
    while n != 0:
        n -= 2
        count += 1
    return count
def word(text, *, upper=False): return text.upper() if upper else text.strip()
`;
const db = "fixtures: {db: {setup: m.open_db}}";

test.each([
  ["Line.total", "inputs: {self: {cents: 2, qty: 2}}, expected: 4", /raises: "ValueError"/],
  ["add", "input: 9, expected: true", /input: 3,/, { head: db, block: "fixture: [db]" }],
  ["Line.grow", "inputs: {self: {cents: 2, qty: 2}, by: 5}, expected: null", /self.qty == \d/],
  ["cached", "input: 9, expected: 18", /input: 4, expected: 8/],
  ["evens", "input: 0, expected: []", /expected: \[0/],
  ["third", "input: 3.0, expected: 1", /expected: !tuple \["no", !!set \{1\}\]/],
  ["steps", "input: 0, expected: 0", /input: 2, expected: 1/],
  ["word", "input: a, expected: a", /"upper": true/],
])("kills every mutant of %s", async (name, one, wanted, more = {}) => {
  const result = await strengthen(typed, [one], { target: `m.${name}`, ...more });
  expect(result).toMatchObject({ passed: true, skipped: [], mutation: { survivors: [] } });
  expect(result.texts.join("\n")).toMatch(wanted);
});

test("a change to the input is recorded where nothing is returned", async () => {
  const { texts } = await strengthen(typed, ["input: [], expected: null"], { target: "m.clip" });
  expect(texts.join()).toMatch(/assertion: "output is None and input == \[\d, \d\]"/);
});

test("a new case passes the block's evaluators, and no judge is asked about it", async () => {
  let asked = 0;
  const judge = async () => ({ passed: ++asked > 0 });
  const block = "evals: {P: {assertion: output > 0}, R: {rubric: Good}}";
  const code = "def f(n: int):\n    return n + 1 if n > 5 else n - 3\n";
  const result = await strengthen(code, ["input: 9, expected: 10"], { block, judge });
  expect(result).toMatchObject({ passed: true, mutation: { score: 1 } });
  expect(asked).toBe(2 + result.recorded.length);
});

test.each([
  ["import random", "random.random() < 1e-12", "random numbers"],
  ["from datetime import date", "date.today().year", "clock"],
  ["import time", "time.time() > 0", "clock"],
  ["import os", "os.urandom(8).hex()", "two results"],
  ["import itertools; calls = itertools.count()", "next(calls)", "two results"],
])("nothing is recorded from code with `%s`", async (head, value, why) => {
  const code = `${head}\ndef f(n: int):\n    return [n > 2, ${value}]\n`;
  const result = await strengthen(code, ["input: 9, type: list"]);
  expect(result.recorded).toEqual([]);
  expect(result.skipped[0].reason).toMatch(new RegExp(`not deterministic.*${why}`));
  expect(result.mutation.survivors.some((one) => one.probablyEquivalent)).toBe(false);
});

test("a function that logs is deterministic, and one that fails a case is left alone", async () => {
  const code = "import logging\ndef f(n: int):\n    logging.warning('hi')\n    return n > 2\n";
  expect((await strengthen(code, ["input: 9, expected: true"])).mutation.score).toBe(1);
  expect((await strengthen(code, ["input: 9, expected: false"])).recorded).toEqual([]);
});

test("no input is invented without the sandbox", async () => {
  const unconfined = { executor: undefined, isolation: "none", python: devProgram("test") };
  const result = await strengthen(
    "def f(n): return n > 2",
    ["input: 9, expected: true"],
    unconfined,
  );
  expect(result).toMatchObject({
    recorded: [],
    skipped: [{ reason: expect.stringContaining("sandbox") }],
  });
});

test("says why nothing was recorded where the survivors need other data in a fixture", async () => {
  const code = "def f(n: int, rows):\n    return -1 if rows else n\n";
  const fixture = { head: "fixtures: {rows: {cls: list}}", block: "fixture: [rows]" };
  const { skipped } = await strengthen(code, ["input: 1, expected: 1"], fixture);
  expect(skipped).toEqual([{ function: "m.f", reason: expect.stringContaining("add data") }]);
});
