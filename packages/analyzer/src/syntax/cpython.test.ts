import { readFileSync } from "node:fs";
import { systemProgram } from "@pyvet/testkit";
import { describe, expect, test } from "vitest";
import { classify, compare, standardLibrary, VERSIONS } from "./oracle/cpython.js";
import { damage, definitionsOf } from "./oracle/damage.js";

const cases = readFileSync(new URL("oracle/cases.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#"))
  .map((line) => line.replaceAll("⏎", "\n").replaceAll("⇥", "\t"));

function nested(header, depth) {
  const lines = [...Array(depth).fill(header), "pass"];
  return `def f():\n${lines.map((line, index) => " ".repeat(index + 1) + line).join("\n")}`;
}

const limits = [
  ...[20, 21, 22].flatMap((depth) =>
    ["while x:", "with x:", "while (yield):"].map((header) => nested(header, depth)),
  ),
  ...[98, 99].map((depth) => nested("if x:", depth)),
  ...[200, 201].map((depth) => "(".repeat(depth) + ")".repeat(depth)),
  ...[4300, 4301].map((digits) => "1".repeat(digits)),
  ...[900, 7000].map((signs) => `${"-".repeat(signs)}a`),
  `a${"+a".repeat(900)}`,
  `if a: b\n${"elif a: b\n".repeat(900)}`,
];
// Each shape of expression, in each place that has rules of its own for brackets and commas.
const places = `try: pass⏎except X: pass | try: pass⏎except X as e: pass | try: pass⏎except* X: pass
  | with X: pass | with X as b: pass | with a as X: pass | with (X as b): pass | for X in b: pass
  | for a in X: pass | X = 1 | X += 1 | X: int | a: X | del X | assert X | raise X | raise a from X
  | a[X] | a[X:1] | f(X) | f(a=X) | [a for X in b] | [a for a in X] | {X: 1} | lambda: X | (X := 1)
  | @X⏎def f(): pass | class A(X): pass | def f() -> X: pass | def f(): return X | f'{X}'
  | match X:⏎  case 1: pass | match a:⏎  case X: pass`.split(/\s+\| /);
const shapes = "() [] {} (()) (), (),a (a) (a,) a, a,b (a,b) *a (*a,) a.b (a:=1) a:=1".split(" ");
const placed = places.flatMap((place) =>
  shapes.map((shape) => place.replace("X", shape).replaceAll("⏎", "\n")),
);
const spellings = [
  "\ufeffx = 1",
  "x = 1\ufeff",
  "\fif x:\n\f  a\f",
  "x\0",
  "x\u00a0= 1",
  "x\v",
  "",
];

describe.each(VERSIONS)("Python %s", (version) => {
  const python = systemProgram(`python${version}`);
  const judge = (sources) => classify(compare(python, version, sources));

  test.skipIf(!python)("agrees with compile() on each rule of the language", () => {
    const crlf = cases.map((source) => `${source}\n`.replaceAll("\n", "\r\n"));
    const cr = cases.map((source) => source.replaceAll("\n", "\r"));
    const { valid, invalid, refused, missed, misplaced } = judge([
      ...cases,
      ...crlf.filter((source) => !source.endsWith("\\\r\n\r\n")),
      ...cr,
      ...limits,
      ...placed,
      ...spellings,
    ]);
    expect(Math.min(valid.length, invalid.length)).toBeGreaterThan(200);
    expect({ refused, missed }).toEqual({ refused: [], missed: [] });
    expect(misplaced.length / invalid.length).toBeLessThan(0.02);
  });

  test.skipIf(!python)("agrees on a sample of its standard library, whole and damaged", () => {
    const files = standardLibrary(python)
      .filter((_, index) => index % 25 === 0)
      .map((path) => readFileSync(path, "utf8"));
    const damaged = damage(files.flatMap(definitionsOf), 800, 1);
    const { invalid, refused, missed, misplaced } = judge([...files, ...damaged]);
    expect(invalid.length).toBeGreaterThan(300);
    expect(refused).toEqual([]);
    expect(missed.length / invalid.length).toBeLessThanOrEqual(0.005);
    expect(misplaced.length / invalid.length).toBeLessThanOrEqual(0.05);
  });
});
