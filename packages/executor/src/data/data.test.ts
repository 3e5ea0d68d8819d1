import { writeFile } from "node:fs/promises";
import { devProgram, sharedData, tempFolder } from "@pyvet/testkit";
import { afterAll, expect, test } from "vitest";
import { createExecutor, type Data, DataError } from "../index.js";

const executor = await createExecutor({ python: devProgram("test"), timeoutMs: 100_000 });
afterAll(() => executor.close());

test.each<[unknown, string]>([
  [[], "data: It must be an object"],
  [{ "my table": { value: 1 } }, "cannot name a Python variable"],
  [{ class: { value: 1 } }, "cannot name a Python variable"],
  [{ df: "sales.csv" }, "data.df: Give exactly one of"],
  [{ df: { path: "a", rows: [] } }, "Give exactly one of"],
  [{ df: { path: "a", seperator: ";" } }, 'Did you mean "separator"?'],
  [{ df: { path: "a", separator: ";;" } }, '"separator" must be one ASCII character'],
  [{ df: { path: "a", totals: false } }, '"totals" must be "drop" or "keep"'],
  [{ df: { path: "a", missing: "NA" } }, '"missing" must be a list of words'],
  [{ df: { path: "no such.csv" } }, "no such.csv: There is no such file."],
  [{ df: { bytes: Buffer.from("a") } }, '"name" must be a file\'s name'],
  [{ df: { name: "../a.csv", bytes: Buffer.from("a") } }, '"name" must be a file\'s name'],
  [{ df: { name: "a.csv", bytes: new ArrayBuffer(1) } }, '"bytes" must be a Uint8Array'],
  [{ df: { path: "." } }, "It is a folder."],
  [{ df: { rows: [{ a: 1 }, [2]] } }, "rows[1] must be an object"],
  [{ df: { rows: [{ a: () => 1 }] } }, "rows[0].a: A function has no form"],
  [{ df: { arrow: Uint8Array.of(1) } }, "not whole Arrow IPC data"],
  [{ day: { value: { $type: "date", value: "2024-02-30" } } }, "data.day: day"],
])("bad data is refused: %j", async (data, message) => {
  const error = await executor.run("1", { data: data as Data }).catch((error) => error);
  expect(DataError.is(error)).toBe(true);
  expect(error.message).toContain(message);
});

test("an ambiguous table is no failure of the code, and names its option", async () => {
  using folder = tempFolder({ "my days (1).CSV": "day,n\n01/02/2024,1\n" });
  const path = folder.file("my days (1).CSV");
  await expect(executor.run("1", { data: { df: { path } } })).rejects.toMatchObject({
    reason: "ambiguous",
    input: "df",
    path,
    option: "dayFirst",
  });
  const { result } = await executor.run("df.day[0].month", {
    data: { df: { path, dayFirst: true } },
  });
  expect(result).toBe(2);
});

test("rows are described, with their gaps and types", async () => {
  const rows = [
    { kind: "a", n: 2 },
    { kind: "a", n: 5, at: new Date(0) },
  ];
  const at = { $type: "datetime", value: "1970-01-01T00:00:00+00:00" };
  expect(await executor.describe({ df: { rows }, ids: { value: [1, 2] } })).toMatchObject({
    df: {
      rowCount: 2,
      columns: [
        { name: "kind", nulls: 0, values: ["a"] },
        { name: "n", dtype: "int64", min: 2, max: 5 },
        { name: "at", nulls: 1, min: at },
      ],
      sample: [
        ["a", 2, null],
        ["a", 5, at],
      ],
    },
    ids: { kind: "value", type: "list", length: 2, preview: "[1, 2]" },
  });
});

test("a row of totals is set aside, and every run hears of it", async () => {
  using folder = tempFolder({ "t.csv": "k,n\na,1\nb,2\nTotal,3\n" });
  await using loaded = await executor.load({ df: { path: folder.file("t.csv") } });
  for (const run of [await loaded.run("len(df)"), await loaded.run("len(df)")]) {
    expect(run).toMatchObject({ result: 2, warnings: [expect.stringContaining("totals")] });
  }
  expect((await loaded.run("df.attrs['setAside']")).result).toEqual([{ k: "Total", n: 3 }]);
});

test("a column of amounts is described with its unit", async () => {
  using folder = tempFolder({ "t.csv": "k,n\na,- $2.50\nb,$7\n" });
  expect(await executor.describe({ df: { path: folder.file("t.csv") } })).toMatchObject({
    df: { columns: [{ name: "k" }, { name: "n", unit: "$", min: -2.5, max: 7 }] },
  });
});

test("a database is named, and opens as a plain file as the error advises", async () => {
  const { artifacts } = await executor.run(
    "import sqlite3\nsqlite3.connect('shop.db').executescript('create table t as select 7')\nNone",
  );
  using folder = tempFolder({});
  const path = folder.file("shop.db");
  await writeFile(path, artifacts[0]?.bytes ?? "");
  await expect(executor.describe({ df: { path } })).rejects.toThrow(/SQLite .* a plain file/);
  const code = "import sqlite3\nsqlite3.connect('shop.db').execute('select * from t').fetchone()";
  expect((await executor.run(code, { files: [path] })).result).toEqual([7]);
});

test("every format that the sandbox writes, it reads", async () => {
  const { artifacts, error } = await executor.run(`
df = pd.DataFrame({"id": ["007"], "day": pd.to_datetime(["2024-03-01"]), "n": [1.5]})
df.to_csv("t.tsv", sep="\\t", index=False)
df.to_json("t.jsonl", orient="records", lines=True, date_format="iso")
df.to_parquet("t.parquet")
df.to_feather("t.arrow")
df.to_excel("t.xlsx", index=False)`);
  expect([error, artifacts.length]).toEqual([null, 5]);
  using folder = tempFolder(Object.fromEntries(artifacts.map((a) => [a.name, a.bytes ?? ""])));
  const data: Data = { t5: { arrow: artifacts[0]?.bytes ?? new Uint8Array() } };
  for (const [n, { name }] of artifacts.entries()) data[`t${n}`] = { path: folder.file(name) };
  await using loaded = await executor.load(data);
  const { result } = await loaded.run("[t.iloc[0].tolist() for t in (t0, t1, t2, t3, t4, t5)]");
  const row = ["007", { $type: "datetime", value: "2024-03-01T00:00:00" }, 1.5];
  expect(result).toEqual(Array(6).fill(row));
});

const penguins = sharedData("tables/penguins_raw.csv");

test.skipIf(!penguins)("a real table is what pandas reads, with dates as dates", async () => {
  const path = penguins ?? "";
  const code =
    'pd.testing.assert_frame_equal(df, pd.read_csv("penguins_raw.csv", parse_dates=["Date Egg"]))';
  const run = await executor.run(code, { data: { df: { path } }, files: [path] });
  expect([run.error, run.warnings]).toEqual([null, []]);
});
