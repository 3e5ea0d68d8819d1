import fc from "fast-check";
import { expect, test } from "vitest";
import { maxNesting, parseJson } from "./parse-json.js";

const parse = (text) => parseJson(Buffer.from(text));
const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

test("it reads what JSON.parse reads, whatever the strings hold", () => {
  const tricky = fc.string({ unit: fc.constantFrom('"', "\\", "[".repeat(60), "9".repeat(20)) });
  const float = fc.double({ noNaN: true, min: -1e15, max: 1e15 });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      tricky,
      float,
      fc.array(tie("value")),
      fc.dictionary(tricky, tie("value")),
    ),
  }));
  fc.assert(
    fc.property(value, (given) => {
      const text = JSON.stringify(given);
      expect(parse(text)).toEqual(JSON.parse(text));
    }),
  );
});

test("only an integer that would be rounded is tagged", () => {
  const text = "\ufeff[9007199254740991,-9007199254740993,12345678901234567.5,12345678901234567e2]";
  const tag = { $type: "int", value: "-9007199254740993" };
  expect(parse(text)).toEqual([
    2 ** 53 - 1,
    tag,
    Number("12345678901234567.5"),
    Number("12345678901234567e2"),
  ]);
});

test("nesting has a limit", () => {
  expect(parse(nested(maxNesting))).toHaveLength(1);
  expect(() => parse(nested(maxNesting + 1))).toThrow("nested deeper");
});
