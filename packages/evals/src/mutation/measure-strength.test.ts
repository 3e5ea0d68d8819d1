import { readFileSync } from "node:fs";
import { createExecutor } from "@pyvet/executor";
import { tempFolder } from "@pyvet/testkit";
import { afterAll, expect, test } from "vitest";
import { createRunner, formatMutation, measureStrength, parseSpec } from "../index.js";

const executor = await createExecutor();
afterAll(() => executor.close());

async function strength(code, cases, { target = "m.f", head = "", block = "", copy } = {}) {
  using folder = tempFolder({ "m.py": code, "count.txt": "0" });
  const dataset = cases.map((one) => `{case: {${one}}}`).join(", ");
  const spec = parseSpec(`${head}\n${target}: {${block} dataset: [${dataset}]}`);
  const grants = { copy: copy && [folder.file("count.txt")] };
  const runner = createRunner(spec, { executor, project: folder.path, grants });
  const summary = await measureStrength(runner, await runner.run());
  expect(readFileSync(folder.file("count.txt"), "utf8")).toBe("0");
  return summary;
}
const added = ({ survivors }) => survivors.map(({ diff }) => diff.split("\n+")[1].trim());

const sign = "# 𝄞\ndef f(x):\n    '𝄞'\n    if x < 0:\n        return -1\n    return 1\n";

test("reports survivors as diffs, and the lines that no case runs", async () => {
  const weak = await strength(sign, ["input: 5, expected: 1"]);
  expect(weak).toMatchObject({
    total: 8,
    killed: 3,
    score: 3 / 8,
    coverage: { lines: 3, covered: 2 },
  });
  expect(weak.functions[0].missedLines).toEqual([5]);
  expect(weak.survivors[0]).toMatchObject({
    line: 4,
    operator: "boundary",
    diff: "@@ -4,1 +4,1 @@\n-    if x < 0:\n+    if x <= 0:",
  });
  expect(formatMutation(weak)).toContain(
    "Mutation score 37% (3 of 8 mutants killed), line coverage 66% (2 of 3)",
  );
  const idle = await strength("def f(x): pass", ["input: 1"]);
  expect(formatMutation(idle)).toContain("f: no mutants, line coverage");
  const strong = await strength(sign, ["input: 0, expected: 1", "input: -1, expected: -1"]);
  expect(strong).toMatchObject({ score: 1, survivors: [], coverage: { ratio: 1 } });
});

test("a function that fails a case is not mutated", async () => {
  expect(await strength(sign, ["input: 5, expected: 9", "input: 5, expected: 1"])).toMatchObject({
    total: 0,
    survivors: [],
    skipped: [{ function: "m.f", reason: expect.stringContaining("fails 1 of its 2 cases") }],
  });
});

test("a mutant that loops is killed, even if it catches everything", async () => {
  const loop = (body) => `def f(n):\n  while n > 0:\n    ${body}\n  return n\n`;
  const plain = await strength(loop("n -= 1"), ["input: 3, expected: 0"]);
  expect(plain).toMatchObject({ score: 1, timedOut: 2 });
  const stubborn = loop("try:\n      while n: n -= 1\n    except BaseException: pass");
  expect((await strength(stubborn, ["input: 3, expected: 0"])).timedOut).toBeGreaterThan(1);
});

test("each mutant has fresh fixtures, module state and files", async () => {
  const code = `from pathlib import Path
calls = []
def f(x, *, seen):
    calls.append(x); seen.append(x); Path("count.txt").open("a").write("1")  # pragma: no mutate
    unused = 1, 2
    return len(calls), len(seen), Path("count.txt").read_text()  # pragma: no mutate
`;
  const options = {
    head: "fixtures: {seen: {cls: list, scope: file}}",
    block: "fixture: [seen],",
    copy: true,
  };
  const summary = await strength(code, ['input: 1, expected: !tuple [1, 1, "01"]'], options);
  expect(summary).toMatchObject({ total: 2, killed: 0, coverage: { ratio: 1 } });
});

// In each, `unused` shows that a mutant which changes nothing still passes.
test.each([
  [
    "a recursive function behind a cache",
    "m.f",
    "import functools\n@functools.cache\ndef f(n):\n  unused = 7\n  return n and n + f(n - 1)",
    3,
  ],
  [
    "a decorator without wraps",
    "m.f",
    "def d(g):\n  return lambda *a: g(*a)\n@d\ndef f(n):\n  unused = 7\n  return n + 1",
    3,
  ],
  [
    "a closure",
    "m.f",
    "def make(k):\n  def g(n):\n    unused = 7\n    return n + k\n  return g\nf = make(1)",
    3,
  ],
  [
    "an async function with defaults",
    "m.f",
    "async def f(n, k=1, *, j=2):\n  unused = 7\n  return n + k + j",
    5,
  ],
  [
    "a method with super and a private name",
    "m.B.f",
    "class A:\n  def f(self, n): return n\nclass B(A):\n  __k = 1\n  def f(self, n):\n    unused = 7\n    return super().f(n) + self.__k",
    3,
  ],
])("mutates %s", async (_, target, code, expected) => {
  const head = target === "m.B.f" ? "fixtures: {B: {cls: m.B}}" : "";
  const summary = await strength(code, [`input: 2, expected: ${expected}`], { target, head });
  expect(added(summary)).toEqual(["unused = 8"]);
  expect(summary.killed).toBeGreaterThan(1);
});

test("a mutant that ends its process is killed, and the rest still run", async () => {
  const code = "import os\ndef f(n):\n  if n: os._exit(0)  \n  unused = 7";
  const summary = await strength(code, ["input: 0, expected: null"]);
  expect(summary.killed).toBe(1);
  expect(added(summary)).toContain("unused = 8");
});

test("a mutant that breaks a limit of the whole sandbox is killed, and the rest still run", async () => {
  const code = `import time
def f(n):
  while n: [open(f"{i}", "w").close() for i in range(1100)]; time.sleep(1)  # pragma: no mutate
  if n == 1: f(1)
  unused = 7`;
  const summary = await strength(code, ["input: 0, expected: null"]);
  expect(summary.killed).toBe(1);
  expect(added(summary)).toContain("unused = 8");
});

test("says which targets it cannot mutate", async () => {
  const summary = await strength("", ["input: ab, expected: 2"], { target: "len" });
  expect(summary).toMatchObject({ total: 0, score: 0, skipped: [{ function: "len" }] });
});

test.each([
  ["@staticmethod\n  def f(n)", "A"],
  ["def f(self, n)", "A"],
  ["def f(self, n)", "super() and A"],
])("a weak spec kills no more of `%s` because it names %s", async (header, owner) => {
  const code = `class A:\n  most = 5\n  ${header}:\n    return n < (${owner}).most  \n`;
  const summary = await strength(code, ["input: 1, expected: true"], { target: "m.A.f" });
  expect(added(summary)).toContain(`return n <= (${owner}).most`);
  expect(summary.killed).toBeGreaterThan(0);
});
