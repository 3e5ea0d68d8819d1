import fc from "fast-check";

const text = fc.string({ unit: "binary" });
const scalar = fc.oneof(
  fc.constant(null),
  fc.boolean(),
  // JSON.stringify drops the sign of -0.
  fc.double().map((number) => number + 0),
  fc.integer(),
  fc.bigInt().filter((big) => !Number.isSafeInteger(Number(big))),
  text,
  fc.uint8Array(),
  fc.constantFrom(
    { $type: "datetime", value: "2024-03-01T12:00:00+01:00" },
    { $type: "timedelta", value: "-P1DT2H3M4.5S" },
    { $type: "decimal", value: "1.50" },
  ),
);
const keys = fc.oneof(fc.integer(), text);

/** Values as the library gives them, which Python can hold too. */
export const anyValue = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    scalar,
    fc.array(tie("value"), { maxLength: 4 }),
    fc.dictionary(fc.oneof(text, fc.nat().map(String)), tie("value"), {
      maxKeys: 4,
      noNullPrototype: true,
    }),
    fc.array(keys).map((items) => new Set(items)),
    fc
      .array(fc.tuple(keys, tie("value")), { maxLength: 4 })
      .map((pairs) => new Map([...pairs, [0.5, "no string, so it stays a Map"]])),
  ),
})).value;
