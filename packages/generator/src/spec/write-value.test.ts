import { parseSpec } from "@pyvet/evals";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { writeSpec } from "./write-spec.js";
import { asYaml } from "./write-value.js";

test("whatever a model or the code says stays inside its own case", () => {
  const text = fc.string({
    unit: fc.constantFrom(..."a1 :#\n\r\t\"'\\{}&*!-\u0085\u2028\x7f\0é𝄞"),
  });
  const head = { target: "f", fixtures: new Map(), serializers: new Map() };
  fc.assert(
    fc.property(text, fc.array(fc.oneof(text, fc.double(), fc.bigInt())), (doubt, values) => {
      const lines = [`input: ${asYaml(values)}`, "expected: 1"];
      const yaml = writeSpec(head, [{ id: "no", lines }], new Map([["no", doubt]]));
      expect(parseSpec(yaml).blocks[0].cases).toMatchObject([{ id: "no" }]);
      const { input } = parse(yaml, { version: "1.1", intAsBigInt: true }).f.dataset[0].case;
      expect(input).toEqual(values);
    }),
  );
});
