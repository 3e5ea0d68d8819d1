import { devProgram, fuzzRuns } from "@pyvet/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createExecutor } from "../src/index.js";

const text = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("", "NA", "007", "1.0", " "));
const cells = [
  text,
  fc.boolean(),
  fc.maxSafeInteger(),
  // JSON.stringify drops the sign of -0.
  fc.double().map((number) => number + 0),
  fc.bigInt().filter((big) => !Number.isSafeInteger(Number(big))),
];
const column = fc.tuple(
  fc.oneof(text, fc.constantFrom("index", "constructor", "$type", "0")),
  fc.constantFrom(...cells, fc.oneof(...cells)),
);
const table = fc
  .uniqueArray(column, { minLength: 1, maxLength: 4, selector: ([name]) => name })
  .chain((columns) =>
    fc.array(fc.record(Object.fromEntries(columns), { noNullPrototype: true }), {
      minLength: 1,
      maxLength: 4,
    }),
  );

test("any table of rows keeps its columns and cells on the trip in and out", async () => {
  await using executor = await createExecutor({ python: devProgram("test"), timeoutMs: 600_000 });
  const tables = fc.sample(table, fuzzRuns(100));
  const data = Object.fromEntries(tables.map((rows, index) => [`t${index}`, { rows }]));
  const { error, result } = await executor.run(`[${Object.keys(data)}]`, { data });
  expect(error).toBeNull();
  for (const [index, rows] of tables.entries()) {
    expect(result[index]).toMatchObject({
      columns: Object.keys(rows[0]),
      data: rows.map(Object.values),
    });
  }
});
