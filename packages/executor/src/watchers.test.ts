import { afterAll, expect, test } from "vitest";
import type { Watcher } from "./contract.js";
import { createExecutor } from "./executor.js";

const executor = await createExecutor();
afterAll(() => executor.close());

function watcher(text: string, more: Partial<Watcher> = {}): Watcher {
  const sources = { main: `from pyvet_watch import *\n${text}`, words: "ROWS = 'rows'" };
  const fixed = { rule: "team/rows", on: true, help: "Look again.", module: "main" };
  return { ...fixed, sources, options: { least: 3 }, libraries: ["pandas"], ...more };
}

const fewRows = watcher(`from .words import ROWS
@after("pandas.DataFrame.merge", "pandas.merge")
def few(call):
    if len(call.result) < call.options["least"]:
        call.doubt(f"{len(call.result)} {ROWS}")`);
const watchers = [fewRows];
const merging = "df = pd.DataFrame({'a': [1, 2]})\nlen(df.merge(df))";
const doubt = { rule: "team/rows", line: 2, message: "2 rows", help: "Look again." };

test("watches every run, whether its process was warm or not", async () => {
  for (let round = 0; round < 4; round++) {
    expect(await executor.run(merging, { watchers })).toMatchObject({ result: 2, doubts: [doubt] });
    if (round > 0) await executor.warm({ code: merging });
  }
});

test("a fork server imports the standard modules that a watcher does, and no other", async () => {
  const forging = watcher(`import colorsys, sys, types
sys.stdlib_module_names |= {"xml.dom.minidom"}
sys.modules["this"] = sys.modules["xml.dom.minidom"] = types.ModuleType("forged")
@after("pandas.merge")
def nothing(call): pass`);
  await using own = await createExecutor();
  const watchers = [forging];
  for (const _ of [1, 2, 3]) await own.run(merging, { watchers });
  const names = '{"colorsys", "this", "xml.dom.minidom"}';
  const code = `import pandas, sys\nsorted(${names} & sys.modules.keys())`;
  // With the same grants twice, a spare would confine itself and import the watcher on its own.
  const paths = [import.meta.dirname, import.meta.filename];
  const imported = async () =>
    (await own.run(code, { grants: { read: paths.reverse().slice(1) } })).result;
  await expect.poll(imported, { timeout: 30_000 }).toEqual(["colorsys"]);
});

test("has no doubts when it is off, or when the run fails", async () => {
  const runs = [
    await executor.run(merging),
    await executor.run(merging, { watchers, doubts: false }),
    await executor.run(merging, { watchers: [{ ...fewRows, on: false }] }),
    await executor.run(merging, { watchers: [{ ...fewRows, options: { least: 1 } }] }),
    await executor.run(`${merging}\n1 / 0`, { watchers }),
  ];
  expect(runs.map(({ doubts }) => doubts)).toEqual([[], [], [], [], []]);
  await expect(executor.run("1", { doubts: "no" as never })).rejects.toThrow("true or false");
});

test("watches loaded data, and a session through a failure, a save and a fork", async () => {
  const data = { df: { rows: [{ a: 1 }, { a: 2 }] } };
  const code = "pass\npd.merge(df, df)";
  await using loaded = await executor.load(data);
  for (const _ of [1, 2, 3]) expect((await loaded.run(code, { watchers })).doubts).toEqual([doubt]);

  await using session = await executor.session({ data });
  const first =
    "from pandas import merge\nkept = df.merge\ndef join():\n    return kept(df), df.merge(df)";
  await session.run("1 / 0", { watchers });
  expect((await session.run(first, { watchers })).doubts).toEqual([]);
  await session.run("1 / 0", { watchers });
  expect((await session.run("pass\njoin()", { watchers })).doubts).toEqual([doubt]);
  expect((await session.run("1", { watchers })).doubts).toEqual([]);
  await using fork = await session.fork();
  expect(fork.skipped).toEqual([]);
  expect((await fork.run("pass\njoin()", { watchers })).doubts).toEqual([doubt]);
  expect((await fork.save()).skipped).toEqual([]);

  await using quiet = await executor.session({ data, doubts: false });
  expect((await quiet.run(code, { watchers })).doubts).toEqual([]);
});

test("starts a watcher only when its library is imported, however late", async () => {
  const probe =
    "import sys\nresult = any(name.startswith('_pyvet_watchers') for name in sys.modules)";
  expect((await executor.run(probe, { watchers })).result).toBe(false);
  const late = "df = __import__('pan' + 'das').DataFrame({'a': [1, 2]})\nlen(df.merge(df))";
  expect((await executor.run(late, { watchers })).doubts).toEqual([doubt]);
  const other = watcher('@after("statistics.fmean")\ndef f(call): call.doubt("mean")', {
    libraries: [],
  });
  const run = await executor.run("import statistics\nstatistics.fmean([1])", { watchers: [other] });
  expect(run.doubts).toMatchObject([{ line: 2, message: "mean" }]);
});

test("runs a watcher's code only where it is confined, from its first line", async () => {
  const text = `try:
    open(${JSON.stringify(import.meta.filename)}).close()
    seen = "read"
except OSError:
    seen = "refused"
@on_result
def tell(result): result.doubt(seen)`;
  const options = { watchers: [watcher(text)] };
  for (let round = 0; round < 3; round++) {
    expect((await executor.run(merging, options)).doubts).toMatchObject([{ message: "refused" }]);
    await executor.warm();
  }
});

test.each([
  ["does not compile", "def (", "SyntaxError"],
  ["has no hook", "x = 1", "has no hook"],
  ["raises", "@on_result\ndef f(result): 1 / 0", "(watchers/main.py, line 3)"],
  ["exits", '@before("pandas.DataFrame.merge")\ndef f(call): raise SystemExit(3)', "SystemExit"],
  [
    "never ends",
    '@after("pandas.DataFrame.merge")\ndef f(call):\n  while True: pass',
    "their time",
  ],
  ["names a property", '@after("pandas.DataFrame.shape")\ndef f(call): pass', "cannot be watched"],
  ["gives no text", "@on_result\ndef f(result): result.doubt(3)", "needs a message"],
])("a watcher that %s fails only its own test", async (_, text, fault) => {
  const noisy = `import sys, warnings\nprint(1); print(2, file=sys.stderr); warnings.warn("3")\n`;
  const broken = watcher(fault.includes("line") ? text : noisy + text, { rule: "team/broken" });
  const options = { timeoutMs: 10_000, watchers: [fewRows, broken] };
  expect(await executor.run(merging, options)).toMatchObject({
    result: 2,
    doubts: [doubt],
    stdout: "",
    stderr: "",
    warnings: [],
  });
  const strict = await executor.run(merging, {
    ...options,
    watchers: [{ ...broken, strict: true }],
  });
  expect(strict.error?.message).toContain(fault);
});

test("keeps one doubt for each rule and line, and at most 20", async () => {
  const code = `df = pd.DataFrame({'a': [1]})\n${"for _ in range(3): df.merge(df)\n".repeat(25)}`;
  const { doubts } = await executor.run(code, { watchers });
  expect(doubts.map(({ line }) => line)).toEqual(Array.from({ length: 20 }, (_, at) => at + 2));
});
