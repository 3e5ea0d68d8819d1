import fc from "fast-check";
import { expect, test } from "vitest";
import { cutText, cutValue } from "./cut.js";

const range = (length) => Array.from({ length }, (_, at) => at);

test("a value is whole if it fits, and otherwise short and marked", () => {
  fc.assert(
    fc.property(
      fc.jsonValue({ size: "large" }),
      fc.integer({ min: 100, max: 600 }),
      (value, max) => {
        const cut = cutValue(value, max);
        if (JSON.stringify(value).length <= max) return cut === value;
        const text = typeof cut === "string" ? cut : JSON.stringify(cut);
        return text.length <= max + 40 && text.includes(" cut");
      },
    ),
  );
});

test("a table keeps its columns and rows in step", () => {
  const table = {
    $type: "dataframe",
    columns: range(300).map((at) => `c${at}`),
    dtypes: range(300).map(() => "int64"),
    index: range(1000),
    data: range(1000).map(() => range(300)),
  };
  const { columns, dtypes, index, data, cut } = cutValue(table, 4000);
  expect(cut).toBe("Only the first 10 of 1000 rows and the first 50 of 300 columns are shown.");
  expect([columns, dtypes, data[9], index, data].map(({ length }) => length)).toEqual([
    50, 50, 50, 10, 10,
  ]);
});

test("text keeps both ends, and no half of a character", () => {
  expect(cutText(`start${"x".repeat(90)}..end`, 10)).toBe("start[… 90 characters cut …]..end");
  expect(cutText("😀".repeat(50), 10).isWellFormed()).toBe(true);
});
