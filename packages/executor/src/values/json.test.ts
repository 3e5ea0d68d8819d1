import fc from "fast-check";
import { expect, test } from "vitest";
import { anyValue } from "../../test/any-value.js";
import { fromJson, parseCellReply, toJson } from "./index.js";

test("any value survives the trip through JSON text", () => {
  fc.assert(
    fc.property(anyValue, (value) => {
      const json = toJson(value);
      expect(toJson(json)).toEqual(json);
      expect(fromJson(JSON.parse(JSON.stringify(json)))).toEqual(value);
    }),
  );
});

test("a whole result converts, with its artifacts", () => {
  const run = {
    result: [Number.NaN],
    artifacts: [{ bytes: Uint8Array.of(1, 2), path: undefined }],
  };
  expect(toJson(run)).toStrictEqual({
    result: [{ $type: "float", value: "nan" }],
    artifacts: [{ bytes: { $type: "bytes", value: "AQI=" } }],
  });
});

test("JavaScript's own types have a form, or an error", () => {
  expect(toJson([new Date(0), Float32Array.of(1), { $type: "Order" }])).toEqual([
    { $type: "datetime", value: "1970-01-01T00:00:00.000Z" },
    [1],
    { $type: "dict", value: [["$type", "Order"]] },
  ]);
  const loop: unknown[] = [];
  loop.push(loop);
  for (const value of [loop, () => 1, Promise.resolve(), { $type: "date", value: "May" }]) {
    expect(() => toJson(value)).toThrow(TypeError);
  }
});

test("a key called __proto__ stays a key", () => {
  const value = fromJson<object>(JSON.parse('{"__proto__": {"admin": true}}'));
  expect(Object.keys(value)).toEqual(["__proto__"]);
  expect("admin" in value).toBe(false);
  expect(JSON.stringify(toJson(value))).toBe('{"__proto__":{"admin":true}}');
});

test.each(
  [
    { $type: "nope" },
    { $type: "int", value: "1.5" },
    { $type: "dict", value: [[1]] },
    { $type: "dataframe", columns: ["a"], dtypes: ["int64"], index: [0], data: [[1, 2]] },
    JSON.parse(`${"[".repeat(1000)}${"]".repeat(1000)}`),
  ].map((result) => ({ result })),
)("a forged result is refused (%#)", ({ result }) => {
  const reply = { result: 1, error: null, warnings: [], figures: [] };
  expect(parseCellReply(reply).result).toBe(1);
  expect(() => parseCellReply({ ...reply, result })).toThrow();
});
