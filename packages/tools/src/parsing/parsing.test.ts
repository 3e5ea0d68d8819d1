import { describe, expect, it } from "vitest";
import { extractTypeAnnotations } from "./annotations.js";
import { getFunctionDependencies } from "./dependencies.js";
import { parseFunctionSignature } from "./signature.js";

describe("parseFunctionSignature", () => {
  it("reads all five kinds of parameter", () => {
    const code = `@cached\nasync def f(a, /, b: int = 1, *c: str, d=(1, 2), **e) -> "A":\n  # note\n  r"""One\\n.\n\n  Two."""`;
    const { parameters, ...rest } = parseFunctionSignature(code);
    expect(rest).toEqual({
      name: "f",
      returnType: '"A"',
      docstring: "One\\n.\n\nTwo.",
      isAsync: true,
    });
    expect(parameters.map(Object.values)).toEqual([
      ["a", "", false, "positional_only", ""],
      ["b", "int", true, "positional_or_keyword", "1"],
      ["c", "str", false, "var_positional", ""],
      ["d", "", true, "keyword_only", "(1, 2)"],
      ["e", "", false, "var_keyword", ""],
    ]);
  });

  it.each([
    ['f"a"', ""],
    ['b"a"', ""],
    ['"a", "b"', ""],
    ['"a".strip()', ""],
    ['("a" "b")', "ab"],
    ['"\\N{DASH}"', "\\N{DASH}"],
  ])("takes %s for the docstring %j", (body, docstring) => {
    expect(parseFunctionSignature(`def f(): ${body}`).docstring).toBe(docstring);
  });

  it("names the cause of a refusal", () => {
    expect(() => parseFunctionSignature("x = 1")).toThrow("no function");
    expect(() => parseFunctionSignature("\ndef f(:")).toThrow("syntax error on line 2");
  });
});

it("extractTypeAnnotations gives scopes and counts", () => {
  const code =
    "n: int\nclass A:\n  b: str = ''\n  def f(self, x: int):\n    self.c: int = x\ndef g() -> None: ...";
  const { variables, coverageStats } = extractTypeAnnotations(code);
  expect(variables.map(({ name, scope }) => `${scope} ${name}`)).toEqual([
    "module n",
    "A b",
    "A.f self.c",
  ]);
  expect(coverageStats).toEqual({
    totalFunctions: 2,
    annotatedFunctions: 1,
    partlyAnnotatedFunctions: 1,
    coveragePercentage: 66.7,
  });
});

describe("getFunctionDependencies", () => {
  const code = `
import os, numpy as np
from pathlib import Path
RATE = rows = 2
class A:
    def total(self, rows: "Path"):
        global count
        import json
        count = 1
        text = "".join([*map(str, (np.sum(r) * RATE for r in rows))])
        return helper(json.dumps(text).strip(), self.tax())
    def run(self): ...
class B:
    def run(self): ...
`;

  it("follows the scope rules", () => {
    expect(getFunctionDependencies(code, "A.total")).toEqual({
      imports: ["json", "numpy", "pathlib.Path"],
      calls: [".join", ".strip", "helper", "json.dumps", "map", "np.sum", "self.tax"],
      globalsUsed: ["RATE", "count", "helper"],
      localsDefined: ["json", "rows", "self", "text"],
    });
  });

  it("takes a method's bare name only where it is unique", () => {
    expect(getFunctionDependencies(code, "total").globalsUsed).toContain("RATE");
    expect(() => getFunctionDependencies(code, "run")).toThrow("A.run, B.run");
    expect(() => getFunctionDependencies(code, "A.totl")).toThrow('Did you mean "A.total"');
  });
});
