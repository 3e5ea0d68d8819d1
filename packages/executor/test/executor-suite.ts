import { setTimeout as sleep } from "node:timers/promises";
import { tempFolder } from "@pyvet/testkit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { Executor } from "../src/index.js";
import { describeCalls } from "./calls-suite.js";

const sales = {
  df: {
    rows: [
      { city: "Oslo", units: 3 },
      { city: "Lima", units: 4 },
    ],
  },
};

/**
 * What every Executor must do, here or across a network. `create` is called once for most of the
 * suite, and again for each test that closes one.
 */
export function describeExecutor(
  name: string,
  create: () => Promise<Executor>,
  { forks = true } = {},
): void {
  describe(name, () => {
    let executor: Executor;
    beforeAll(async () => {
      executor = await create();
    });
    afterAll(() => executor.close());

    describeCalls(() => executor, { forks });

    describe("run", () => {
      test("returns the result and both streams", async () => {
        const code = "import sys\nprint('é', end='')\nprint('e', file=sys.stderr)\nresult = [1]";
        expect(await executor.run(code)).toEqual({
          success: true,
          result: [1],
          stdout: "é",
          stderr: "e\n",
          outputs: [
            { type: "stdout", text: "é" },
            { type: "stderr", text: "e\n" },
            { type: "result", data: { "text/plain": "[1]" } },
          ],
          warnings: [],
          truncated: false,
          artifacts: [],
          calls: [],
          diagnostics: [],
          doubts: [],
          error: null,
          durationMs: expect.any(Number),
          isolation: expect.any(Array),
        });
      });

      test("reports an exception with its line, and keeps nothing for the next run", async () => {
        const { error } = await executor.run("x = {}\nx['k']");
        expect(error).toMatchObject({
          stage: "execution",
          kind: "runtime",
          type: "KeyError",
          line: 2,
        });
        expect((await executor.run("x")).error?.type).toBe("NameError");
      });

      test("gives what was displayed, with its image", async () => {
        const png = "iVBORw0KGgo=";
        const forms = `{"image/png": "${png}", "application/json": {"a": [1]}}`;
        const { outputs } = await executor.run(`display(${forms}, raw=True)\n1 / 0`);
        const data = { "image/png": png, "application/json": { a: [1] } };
        expect(outputs).toEqual([{ type: "display", data, artifact: "image-1.png" }]);
      });

      test("takes data and files, and returns only the files that it wrote", async () => {
        using folder = tempFolder({ "my notes.txt": "five" });
        const code = "open('out.txt', 'w').write(open('my notes.txt').read())\nint(df.units.sum())";
        const run = await executor.run(code, { data: sales, files: [folder.file("my notes.txt")] });
        expect(run.result).toBe(7);
        expect(run.artifacts).toMatchObject([
          { name: "out.txt", bytes: new TextEncoder().encode("five") },
        ]);
      });

      test("shows a table's own file, which is an artifact only once code writes it", async () => {
        using folder = tempFolder({ "my table.csv": "n\n1\n2\n" });
        const data = { df: { path: folder.file("my table.csv") } };
        const read = await executor.run("len(pd.read_csv('my table.csv', nrows=1))", { data });
        expect(read).toMatchObject({ result: 1, artifacts: [], warnings: [] });
        const written = await executor.run("df.head(1).to_csv('my table.csv')", { data });
        expect(written.artifacts).toMatchObject([{ name: "my table.csv" }]);
        expect((await executor.run("len(df)", { data })).result).toBe(2);
      });

      test("reads a table from bytes, as it would that file", async () => {
        const upload = (text: string) => ({ name: "Q1 (2).csv", bytes: Buffer.from(text) });
        const df = upload("Costs\n\nitem,cost\nRent,$9\nFood,$2\nTotal,$11\n");
        const code = "[df.cost.sum(), open('Q1 (2).csv').readline()]";
        expect((await executor.run(code, { data: { df } })).result).toEqual([11, "Costs\n"]);
        await using loaded = await executor.load({ df: { ...df, totals: "keep" } });
        expect((await loaded.run("df.cost.sum()")).result).toBe(22);

        const namesakes = { a: upload("n\n1\n"), b: upload("n\n2\n") };
        const both = "import os\n[a.n[0], b.n[0], os.path.exists('Q1 (2).csv')]";
        expect((await executor.run(both, { data: namesakes })).result).toEqual([1, 2, false]);
        await expect(executor.describe({ df: upload("day\n01/02/2024\n") })).rejects.toMatchObject({
          path: "Q1 (2).csv",
          option: "dayFirst",
        });
      });

      test("takes a file as bytes, in a run and with loaded data", async () => {
        const files = [{ name: "größe 1.bin", bytes: Uint8Array.of(0, 255, 10) }];
        const code = "list(open('größe 1.bin', 'rb').read())";
        const run = await executor.run(code, { files });
        expect([run.result, run.artifacts]).toEqual([[0, 255, 10], []]);
        await using loaded = await executor.load({}, { files });
        await loaded.run("1");
        expect((await loaded.run(code)).result).toEqual([0, 255, 10]);
        const twice = [...files, { ...files[0], bytes: Uint8Array.of(1) }];
        await expect(executor.run("1", { files: twice })).rejects.toThrow(/Rename one/);
        const outside = [{ ...files[0], name: "../a" }];
        await expect(executor.run("1", { files: outside })).rejects.toThrow(/without a folder/);
      });

      test("rejects data and files that cannot be read", async () => {
        using folder = tempFolder({ "broken.parquet": "not parquet" });
        const data = { df: { path: folder.file("broken.parquet") } };
        await expect(executor.run("1", { data })).rejects.toThrow(/broken\.parquet/);
        await expect(executor.run("1", { files: [folder.file("gone")] })).rejects.toThrow(/gone/);
      });

      test.each([
        ["a loop", "while True: pass"],
        ["one long C call", "sum(range(10 ** 11))"],
        [
          "threads",
          "import threading, time\nthreading.Thread(target=time.sleep, args=(60,)).start()\ntime.sleep(60)",
        ],
        [
          "code that catches everything",
          "import time\nwhile True:\n  try: time.sleep(1)\n  except BaseException: pass",
        ],
      ])("times out in %s, and keeps what was printed", async (_, code) => {
        const run = await executor.run(`print('before', end='')\n${code}`, { timeoutMs: 400 });
        expect(run).toMatchObject({ success: false, stdout: "before", error: { kind: "timeout" } });
      });

      test("reports a crash, and keeps what was printed", async () => {
        const run = await executor.run("import os\nprint('before')\nos._exit(3)");
        expect(run).toMatchObject({ stdout: "before\n", error: { kind: "crash" } });
        expect(run.error?.message).toContain("status 3");
      });

      test("cuts long output at a whole character, and leaves the result alone", async () => {
        const code = `print('{"result": 1}')\nfor _ in range(2000): print('é' * 500)\n2`;
        const run = await executor.run(code, { maxOutputBytes: 101 });
        expect(run).toMatchObject({ result: 2, truncated: true });
        expect(run.stdout).toBe(`{"result": 1}\n${"é".repeat(43)}`);
      });

      test("cuts output that never ends", async () => {
        const run = await executor.run("while True: print('x' * 100_000)", { timeoutMs: 600 });
        expect(run).toMatchObject({ truncated: true, error: { kind: "timeout" } });
        expect(run.stdout).toHaveLength(2 ** 20);
      });

      test("passes large code, data and results whole", async () => {
        const text = "0123456789".repeat(300_000);
        const run = await executor.run(`t + '${text}'`, { data: { t: { value: text } } });
        expect(run.result === text + text).toBe(true);
      });

      test("refuses a result or code past its limit", async () => {
        const large = await executor.run("'x' * 2000", { maxResultBytes: 1000 });
        expect(large).toMatchObject({ result: null, error: { kind: "limit" } });
        expect((await executor.run("1 + 1", { maxSourceBytes: 4 })).error?.kind).toBe("limit");
      });

      test("streams stdout while the code runs, and aborts", async () => {
        const stop = new AbortController();
        const options = { signal: stop.signal, onStdout: () => stop.abort() };
        const run = await executor.run("import time\nprint('up', end='')\ntime.sleep(60)", options);
        expect(run).toMatchObject({ stdout: "up", error: { kind: "aborted" } });
      });

      test("runs nothing for a signal that has aborted already", async () => {
        const run = await executor.run("print(1)", { signal: AbortSignal.abort() });
        expect(run).toMatchObject({ stdout: "", error: { kind: "aborted" } });
      });

      test("delivers events up to a timeout, and up to their limit", async () => {
        const events: unknown[] = [];
        const onEvent = (event: unknown) => events.push(event);
        const start = "from pyvet_runtime import emit\n";
        await executor.run(`${start}emit({'a': 'é\\n'})\nwhile True: pass`, {
          onEvent,
          timeoutMs: 400,
        });
        expect(events.splice(0)).toEqual([{ a: "é\n" }]);
        const flood = `${start}for n in range(100, 1000): emit(n)`;
        const run = await executor.run(flood, { onEvent, maxEventBytes: 10 });
        expect(run).toMatchObject({ success: true, truncated: true });
        expect(events).toEqual([100, 101]);
      });

      test("draws differently in each run, unless it is given a seed", async () => {
        const draw = async (seed?: number) =>
          (await executor.run("import random\nrandom.random()", { seed })).result;
        expect(await draw()).not.toBe(await draw());
        expect(await draw(7)).toBe(0.32383276483316237);
      });

      test("keeps the results of many runs at once apart", async () => {
        const numbers = Array.from({ length: forks ? 40 : 4 }, (_, n) => n);
        const runs = await Promise.all(numbers.map((n) => executor.run(`print(${n})\n${n}`)));
        expect(runs.map((run) => [run.result, run.stdout])).toEqual(
          numbers.map((n) => [n, `${n}\n`]),
        );
      });

      test.each([{ timeoutMs: 0 }, { timeoutMs: Number.NaN }, { memoryMb: -1 }, { seed: 0.5 }])(
        "rejects %o",
        async (options) => {
          await expect(executor.run("1", options)).rejects.toThrow(Object.keys(options)[0]);
        },
      );
    });

    describe("load", () => {
      test("starts every run from the data as it was loaded", async () => {
        using folder = tempFolder({ "rate.txt": "2" });
        const files = [folder.file("rate.txt")];
        await using loaded = await executor.load({ n: { value: [1] } }, { files });
        const code = `import os
n.append(int(open('rate.txt').read()))
before = os.listdir()
open('left.txt', 'w').close()
[n, before]`;
        for (const run of await Promise.all([loaded.run(code), loaded.run(code)])) {
          expect(run.result).toEqual([[1, 2], ["rate.txt"]]);
        }
        expect((await loaded.run("while True: pass", { timeoutMs: 50 })).error?.kind).toBe(
          "timeout",
        );
        expect((await loaded.run("n")).result).toEqual([1]);
      });

      test("fixes the highest limits, and refuses runs once closed", async () => {
        const loaded = await executor.load({}, { timeoutMs: 5000 });
        await expect(loaded.run("1", { timeoutMs: 5001 })).rejects.toThrow(/timeoutMs/);
        await loaded.close();
        await expect(loaded.run("1")).rejects.toMatchObject({ code: "closed" });
      });

      test.runIf(forks)("describes its variables as describe does", async () => {
        await using loaded = await executor.load(sales);
        const described = await executor.describe(sales);
        expect(described.df).toMatchObject({ kind: "table", rowCount: 2 });
        expect(await loaded.variables()).toEqual(described);
      });
    });

    describe.runIf(forks)("session", () => {
      test("runs cells in order, in one namespace", async () => {
        await using session = await executor.session({ data: { n: { value: 1 } } });
        const cells = ["def twice(): return 2 * n", "n = twice()", "n = twice()", "print(n)"];
        const runs = await Promise.all(cells.map((code) => session.run(code)));
        expect(runs.map((run) => run.stdout)).toEqual(["", "", "", "4\n"]);
      });

      test.each([
        ["runtime", "1 / 0", {}],
        ["timeout", "while True: pass", { timeoutMs: 200 }],
        ["memory", "big = b'x' * (200 << 20)", { memoryMb: 50 }],
        ["crash", "import os; os._exit(1)", {}],
        ["limit", "'x' * 100", { maxResultBytes: 10 }],
      ])("rolls a cell back after a %s error", async (kind, code, options) => {
        await using session = await executor.session();
        await session.run("items = [1]");
        const failed = await session.run(`items.append(2); extra = 1\n${code}`, options);
        expect(failed.error?.kind).toBe(kind);
        expect((await session.run("[items, 'extra' in dir()]")).result).toEqual([[1], false]);
      });

      test("rolls an aborted cell back, and goes on after a rest", async () => {
        await using session = await executor.session({ data: { n: { value: 1 } } });
        const stop = new AbortController();
        const options = { signal: stop.signal, onStdout: () => stop.abort() };
        const aborted = await session.run("n = 2; print(n)\nwhile True: pass", options);
        expect(aborted.error?.kind).toBe("aborted");
        await sleep(400);
        expect((await session.run("n")).result).toBe(1);
      });

      test("keeps threads, and ends alarms with their cell", async () => {
        await using session = await executor.session();
        await session.run(`import signal, threading, time
threading.Thread(target=time.sleep, args=(60,)).start()
signal.alarm(60)`);
        const run = await session.run("[threading.active_count(), signal.alarm(0)]");
        expect(run.result).toEqual([2, 0]);
      });

      test("keeps a seed, and returns each file once", async () => {
        await using session = await executor.session();
        const first = await session.run(
          "import random; random.seed(7); open('a.txt', 'w').close()",
        );
        const second = await session.run("open('a.txt').close(); random.random()");
        expect(first.artifacts.map((artifact) => artifact.name)).toEqual(["a.txt"]);
        expect(second).toMatchObject({ result: 0.32383276483316237, artifacts: [] });
      });

      test("describes the live variables, in full or in brief", async () => {
        await using session = await executor.session({ data: sales });
        await session.run("long = pd.DataFrame({'n': range(100)})");
        const full = await session.variables();
        const brief = await session.variables({ brief: true });
        expect(full.long).toMatchObject({ rowCount: 100, columns: [{ name: "n", max: 99 }] });
        expect(brief.long).toMatchObject({ rowCount: 100, columns: [{ name: "n", max: 4 }] });
        expect(Object.keys(brief)).toEqual(["df", "long"]);
      });

      test("aborts the cell that is running when it is closed", async () => {
        const session = await executor.session();
        const onStdout = () => void session.close();
        const run = await session.run("print(1)\nwhile True: pass", { onStdout });
        expect(run.error?.kind).toBe("aborted");
        await expect(session.run("1")).rejects.toMatchObject({ code: "closed" });
      });
    });

    test.each([1, 40])("describes %i loaded columns, in full or in brief", async (width) => {
      const row = (n: number) => Object.fromEntries(Array.from(Array(width), (_, at) => [at, n]));
      const loaded = await executor.load({
        df: { rows: Array.from(Array(100), (_, n) => row(n)) },
      });
      const columns = (max: number) => Array(width).fill({ max });
      const [brief, full] = [await loaded.variables({ brief: true }), await loaded.variables()];
      expect(brief).toMatchObject({ df: { rowCount: 100, columns: columns(4) } });
      expect(full).toMatchObject({ df: { rowCount: 100, columns: columns(99) } });
      await loaded.close();
      await expect(loaded.variables({ brief: true })).rejects.toMatchObject({ code: "closed" });
    });

    test("inspects the interpreter", async () => {
      const request = { modules: ["json.decoder", "no_such_module"] };
      const found = await executor.inspect(request);
      expect(found.modules).toEqual({ "json.decoder": true, no_such_module: false });
      expect(await executor.inspect(request)).toEqual(found);
    });

    test("aborts its runs when it is closed, and refuses more", async () => {
      const own = await create();
      const run = await own.run("print(1)\nwhile True: pass", { onStdout: () => void own.close() });
      expect(run.error?.kind).toBe("aborted");
      await expect(own.run("1")).rejects.toMatchObject({ code: "closed" });
      await own.close();
    });
  });
}
