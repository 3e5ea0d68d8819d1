import { createAnalyzer } from "@pyvet/analyzer";
import { expect, test } from "vitest";
import { createValidator } from "../index.js";
import { textsBefore } from "./gaps.js";

const analyzer = await createAnalyzer();

test.each([
  ['f"a{b}c{x!r:>3}d"', ["a{}c"]],
  ['("a"  # first\n f"b{x}")', ["ab"]],
  ['"a" + b + ("c" + x)', ["a{}c"]],
  ['x + "a"', [""]],
  ["b + x", []],
  ['"a{}b{}".format(c, x)', ["a{}b"]],
  ['"a{1}b{0}".format(c, x)', ["a"]],
  ['"a{n}b{m.id}c{m[0]}".format(m=x, n=c)', ["a{}b", "a{}b{}c"]],
  ['"{{a}}{}".format(x)', ["{a}"]],
  ['"a{:{}}b{}".format(c, 3, x)', ["a{}b"]],
  ['"a{}b{}".format(*c, x)', ["a", "a{}b"]],
  ['"a{}".format(c, x)', []],
  ['(site + "/{}").format(x)', ["{}/"]],
  ['t = "a{}"\nif c: t = "b{}"\nt.format(x)', ["a", "b"]],
  ['t = "a{}"\nif c: t = load()\nt.format(x)', []],
  ['"a%sb%%%-3.1f" % (c, x)', ["a{}b%"]],
  ['"a%*db%s" % (3, c, x)', ["a{}b"]],
  ['"a%sb%s" % x', ["a", "a{}b"]],
  ['"a%(n)sb%(m)s" % {"m": x, "n": c}', ["a{}b"]],
  ['"a%s" % f(x)', []],
  ["c % x", []],
  [`"${"a".repeat(10_000)}" + x`, []],
])("in %j the texts before x are %j", (code, texts) => {
  const module = analyzer.analyze(code);
  const value = module.nodesOfKind("identifier").find(({ text }) => text === "x");
  expect(textsBefore(module, value)).toEqual(texts);
});

test("textBefore must hold at every gap that the value fills", async () => {
  const rules = [
    JSON.stringify({ id: "r", message: "m", rule: { pattern: "x", textBefore: "\\?" } }),
  ];
  const validator = await createValidator({ packs: [{ name: "t", rules }] });
  const code = '"/?a={0}&b={0}".format(x)\n"{0}/?b={0}".format(x)\nprint(x)';
  expect(validator.check(code).diagnostics.map(({ line }) => line)).toEqual([1]);
});
