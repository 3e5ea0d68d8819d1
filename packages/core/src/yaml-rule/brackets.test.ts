import { execFileSync } from "node:child_process";
import { systemProgram } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { createValidator } from "../index.js";

async function fixer(pattern, fix) {
  const rule = JSON.stringify({ id: "r", rule: { pattern }, fix });
  const validator = await createValidator({ packs: [{ name: "t", rules: [rule] }] });
  return (code) => validator.fix(code).code;
}

// biome-ignore format: a table
test.each([
  ["pow($A, 2)", "$A ** 2", "pow(a + b, 2), pow(-3, 2), pow(a.b, 2)", "(a + b) ** 2, (-3) ** 2, a.b ** 2"],
  ["pow($A, 2)", "$A ** 2", "pow(a, 2).real, pow(a, 2) ** 3, 1 + pow(a, 2)", "(a ** 2).real, (a ** 2) ** 3, 1 + a ** 2"],
  ["f($A, $B)", "$A - $B", "x[f(a - b, c - d)]", "x[a - b - (c - d)]"],
  ["f($$$A)", "$$$A.real", "f(1), f(a or b)", "(1).real, (a or b).real"],
  ["f($A)", "g($A, k=$A)", "f(a if b else c)", "g(a if b else c, k=a if b else c)"],
  ["return $A", "yield g($A)", "def h(g): return 1, 2", "def h(g): yield g((1, 2))"],
  ["f($A)", "g('$A', 'is $A')", "f(a + b)", "g('a + b', 'is a + b')"],
  ["f($A)", "if not $A:\n    g()", "f(a or b)", "if not (a or b):\n    g()"],
  ["old", "a.new", "x.old(old), old.y", "x.a.new(a.new), a.new.y"],
  ["f($A)", "$A, 1", "g(f(a))", "g(a, 1)"],
  ["f($$$A)", "g($$$A, k=1)", "f(), f(a), f(a,), f(\n  a,\n  b,\n)", "g(k=1), g(a, k=1), g(a, k=1), g(\n  a,\n  b,\n  k=1,\n)"],
  ["f($$$A)", "g($$$A, k=h(1)).b()", "if x:\n  f(\n    a, b\n  )", "if x:\n  g(\n    a, b, k=h(1)\n  ).b()"],
  ["$F.f($$$A)", "min($$$A, k=$F)", "if x:\r\n  c.f(\r\n    a,\r\n  )", "if x:\r\n  min(\r\n    a,\r\n    k=c,\r\n  )"],
  ["f($$$A)", "g($$$A)", "if x:\n  f(\n    a,\n    b,\n  )", "if x:\n  g(\n    a,\n    b,\n  )"],
  ["f($$$A)", "g(0, $$$A, [$$$A, 1])", "f(), f(a,)", "g(0, [1]), g(0, a, [a, 1])"],
  ["f($$$A)", "($$$A, 1)", "f(a,)\nf()", "(a, 1)\nf()"],
])("%s to %j in %j", async (pattern, template, code, fixed) => {
  expect((await fixer(pattern, template))(code)).toBe(fixed);
});

const SAME_TREES = `
import ast, json, sys
def shape(code):
    tree = ast.parse(code)
    for node in ast.walk(tree):
        # (a or b) or c is a or b or c.
        while isinstance(node, ast.BoolOp) and type(getattr(node.values[0], "op", 0)) is type(node.op):
            node.values[:1] = node.values[0].values
    return ast.dump(tree)
print(json.dumps([pair for pair in json.load(sys.stdin) if shape(pair[0]) != shape(pair[1])]))`;
const python = systemProgram("python3.12");

test.skipIf(!python)("CPython reads a fix as it would with every bracket written", async () => {
  // biome-ignore format: a table
  const shapes = [
    "@ + b", "b - @", "@ * b", "@ ** b", "b ** @", "-@", "not @", "@ and b", "b or @", "@ < b",
    "b not in @", "@ if b else c", "b if @ else c", "b if c else @", "lambda: @", "@.b", "@[b]",
    "@(b)", "await @", "@ | b", "[*@]", "{**@}", "b(*@)", "[k for k in @]", "[k for k in b if @]",
  ];
  const pairs = [];
  for (const template of shapes) {
    const fix = await fixer("f($A)", template.replace("@", "$A"));
    // A lambda cannot hold an `await`.
    const others = shapes.filter((shape) => !/lambda.*await|await.*lambda/.test(template + shape));
    const cases = others.flatMap((shape) => [
      ["@", shape.replace("@", "a")],
      [shape, "a"],
    ]);
    const write = (fill) =>
      cases.map(([place, value]) => `    x = ${place.replace("@", fill(value))}`);
    const wanted = write((value) => `(${template.replace("@", `(${value})`)})`);
    const fixed = fix(["async def g(a, b, c, f):", ...write((value) => `f(${value})`)].join("\n"));
    for (const [index, line] of fixed.split("\n").slice(1).entries())
      pairs.push([line.trim(), wanted[index].trim()]);
  }
  const input = JSON.stringify(pairs);
  expect(JSON.parse(execFileSync(python, ["-c", SAME_TREES], { input }))).toEqual([]);
});
