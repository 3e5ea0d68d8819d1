import { createAnalyzer, findSyntaxError } from "@pyvet/analyzer";
import { expect, test } from "vitest";
import { makeMutants } from "./make-mutants.js";

const analyzer = await createAnalyzer();

function variants(body, header = "def f(a, b):\n  ") {
  const source = header + body;
  const module = analyzer.analyze(source);
  return makeMutants(module, module.nodesOfKind("function_definition")[0]).map(
    ({ start, end, text }) => {
      const mutated = source.slice(0, start) + text + source.slice(end);
      expect(findSyntaxError(mutated)).toBeUndefined();
      return mutated.slice(header.length);
    },
  );
}

test.each([
  ["x = a < b", ["x = a <= b", "x = a >= b"]],
  ["x = a not  in b is a", ["x = a in b is a", "x = a not  in b is not a"]],
  ["x = a // b", ["x = a / b"]],
  ["a += b", ["pass", "a -= b"]],
  ["x = not a or -b", ["x = a or -b", "x = not a and -b", "x = not a or b"]],
  [
    "x = 0xff, 1_0, .5, 1e3, 2j, 1e99",
    [
      "x = 256, 1_0, .5, 1e3, 2j, 1e99",
      "x = 0xff, 11, .5, 1e3, 2j, 1e99",
      "x = 0xff, 1_0, 1.5, 1e3, 2j, 1e99",
      "x = 0xff, 1_0, .5, 1001.0, 2j, 1e99",
    ],
  ],
  ["x = rb'a' b'c'", ["x = rb'XXa' b'c'"]],
  ["x = a if b else a", ["x = a if not (b) else a"]],
  ["while a: break", ["while not (a): break", "while a: continue"]],
  ["x = min(a) or abs(b)", ["x = max(a) or abs(b)", "x = min(a) and abs(b)", "x = min(a) or (b)"]],
  ["x = a.lower()", ["x = a", "x = a.upper()"]],
  ["a.b = b", ["pass"]],
  ["return True", ["return False"]],
  ["return a, b", ["return None"]],
  ["raise ValueError('no', 1)", ["pass"]],
])("%s", (body, wanted) => {
  expect(variants(body)).toEqual(wanted);
});

test.each([
  '"""Docs."""',
  "x: Literal[1] = a",
  "logger.info('%d', a + 1)",
  "x = a + 1  # pragma: no mutate",
  "min = a; x = min(b)",
  "yield a",
])("leaves alone: %s", (body) => {
  expect(variants(body)).toEqual([]);
});
