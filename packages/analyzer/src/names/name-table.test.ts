import { expect, test } from "vitest";
import { createAnalyzer } from "../analyzer.js";

const analyzer = await createAnalyzer();
const names = (items) => items.map(({ name }) => name).join(" ");

test.each([
  ["a = 1\na = 2\nprint(a)", "a"],
  ["import a.b\nimport a.c\na.b.f()", ""],
  ["import a, b, c\n__all__ = ['a']\n__all__ += ['b']\n__all__.append('c')", ""],
  ["import A, B, C\ndef f(x: 'list[A.b]', y: Literal['B'], z: 'the C'): x, y, z\nf", "B C"],
  ["import A, B\nx: Annotated['A', 'B'] = 1\nx", "B"],
  ["from typing import cast, Optional\nimport A, B\ncast('A', 'B'), Optional['A']", "B"],
  ["x: 'Later' = 1\nclass Later: pass\nx", ""],
  ["match x:\n  case A(b) | [b] if b: pass\n  case {'k': c, **d} as e: c", "d e"],
  ["def f[T, U: T, *V](a: U): a\nf", "V"],
  ["n = 0\nwhile c:\n  print(n)\n  n += 1", ""],
])("in %j the bindings that reach no use are %j", (code, unused) => {
  const { bindings } = analyzer.analyze(code);
  expect(names(bindings.filter(({ references }) => references.length === 0))).toBe(unused);
});

test.each([
  ["a\na = 1\nprint(__name__, __file__, pd, df)", "a"],
  ["def f():\n  len\n  len = 1", "len"],
  ["class A:\n  __qualname__\n  def f(self): __class__, A, f\n__class__", "f __class__"],
  ["try: pass\nexcept Exception as e: pass\ne", "e"],
  ["from os import *\nsystem", ""],
  ["import typing as t\n[(t['id'], t.tags['new']) for t in df]\nt.List['Row']", "Row"],
  ["type A = B\nclass B: pass", ""],
  ["class A:\n  __b = 1\n  _A__b", ""],
])("in %j the undefined names are %j", (code, missing) => {
  const module = analyzer.analyze(code, { prebound: { pd: "pandas" }, variables: ["df"] });
  expect(names(module.references.filter((use) => !module.isDefined(use)))).toBe(missing);
});

test("each part of a definition lies in the scope that evaluates it", () => {
  const module = analyzer.analyze("@a\ndef f[T](p: b = c):\n  [d for x in e]\n  class C(g): h");
  const kinds = module.references.map(({ name, node }) => `${name} ${module.scopeOf(node).kind}`);
  expect(kinds.join(", ")).toBe(
    "a module, b type, c module, d comprehension, e function, g function, h class",
  );
  const [definition] = module.nodesOfKind("function_definition");
  expect([...module.scopeOpenedBy(definition).variables.keys()]).toEqual(["p", "C"]);
});

test("imports are listed one name at a time", () => {
  const { imports } = analyzer.analyze("import a.b as c, d\nfrom . import e\nfrom ..f.g import *");
  expect(
    imports.map((i) => [i.module, i.level, i.member, i.qualifiedName, i.binding?.name]),
  ).toEqual([
    ["a.b", 0, undefined, "a.b", "c"],
    ["d", 0, undefined, "d", "d"],
    ["", 1, "e", ".e", "e"],
    ["f.g", 2, "*", "..f.g.*", undefined],
  ]);
});
