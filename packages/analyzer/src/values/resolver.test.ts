import { expect, test } from "vitest";
import { createAnalyzer } from "../analyzer.js";

const analyzer = await createAnalyzer();
const facts = { prebound: { pd: "pandas", stats: "scipy.stats" }, variables: ["max", "stats"] };

/** The module, and the argument of its `see(…)`. */
function seen(code) {
  const module = analyzer.analyze(code, facts);
  expect(module.syntaxError).toBeUndefined();
  const call = module.nodesOfKind("call").find(({ firstChild }) => firstChild.text === "see");
  return [module, call.field("arguments").namedChildren[0]];
}

test("a table that is bound again in a thousand branches is still resolved", () => {
  const steps = "if len(df):\n    df = df.dropna()\nprint(df.shape)\n".repeat(1000);
  const module = analyzer.analyze(`df = pd.read_csv("a")\n${steps}`, facts);
  for (const { node } of module.references) module.resolve(node);
  expect(module.gaveUpResolving).toBe(false);
});

test.each([
  ["see(eval)", "builtins.eval"],
  ["see(ｅｖａｌ)", "builtins.eval"],
  ["see(pd.io.sql)", "pandas.io.sql"],
  ["see(max)", ""],
  ["see(stats.norm)", ""],
  ["see(constructor)", ""],
  ["see(pd.DataFrame().eval)", ""],
  ["import os.path\nsee(os.system)", "os.system"],
  ["import os.path as p\nsee(p.join)", "os.path.join"],
  ["from ..a import b as c\nsee(c)", "..a.b"],
  ["from os import *\nsee(system)", "os.system"],
  ["from os import *\nsee(print)", "builtins.print"],
  ["import os\nsee(getattr(os, 'system'))", "os.system"],
  ["see(__import__('os.path').system)", "os.system"],
  ["a = b = eval\nc, d = a, exec\nsee((c))", "builtins.eval"],
  ["(a) = eval\nsee(a)", "builtins.eval"],
  ["eval = eval\nsee(eval)", "builtins.eval"],
  ["see(eval)\neval = 1", "builtins.eval"],
  ["eval = 1\nsee(eval)", ""],
  ["eval = 1\ndel eval\nsee(eval)", "builtins.eval"],
  ["eval: int\nsee(eval)", "builtins.eval"],
  ["if c: eval = 1\nsee(eval)", "builtins.eval"],
  ["if c: eval = 1\nelif d: raise E\nelse: eval = 2\nsee(eval)", ""],
  ["if c: f = eval\nelse: f = exec\nsee(f)", "builtins.eval builtins.exec"],
  ["f = eval if c else g or exec\nsee(f)", "builtins.eval builtins.exec"],
  ["(f := eval if c else exec)\nsee(f)", "builtins.eval builtins.exec"],
  ["c and (eval := 1)\nsee(eval)", "builtins.eval"],
  ["f = len\nfor x in y:\n  see(f)\n  f = eval", "builtins.eval builtins.len"],
  ["a = eval\nwhile c:\n  b = a\n  a = b\nsee(b)", "builtins.eval"],
  ["for eval in y: pass\nsee(eval)", "builtins.eval"],
  ["while True:\n  eval = 1\n  if c: break\nsee(eval)", ""],
  ["for x in y:\n  f = eval\n  break\nelse:\n  f = len\nsee(f)", "builtins.eval builtins.len"],
  ["try:\n  f = eval\n  g()\n  f = 1\nexcept E: pass\nsee(f)", "builtins.eval"],
  ["try: g()\nexcept E as eval: pass\nsee(eval)", "builtins.eval"],
  ["while True:\n  try: break\n  finally: f = eval\nsee(f)", "builtins.eval"],
  ["match x:\n  case 1: eval = 1\n  case [eval]: pass\n  case _: eval = 2\nsee(eval)", ""],
  ["def f():\n  see(eval)\n  eval = 1", ""],
  ["def f(eval=see(eval)): pass", "builtins.eval"],
  ["def f(run=eval): see(run)", "builtins.eval"],
  ["def f(): see(input)\ndef input(): pass\nf()", ""],
  ["def f(): see(input)\nf()\ninput = 1", "builtins.input"],
  ["def f():\n  global g\n  g = eval\ng = 1\nf()\nsee(g)", "builtins.eval"],
  ["def f():\n  def g():\n    nonlocal h\n    h = eval\n  h = 1\n  see(h)", "builtins.eval"],
  ["class A:\n  eval = 1\n  def f(self): see(eval)", "builtins.eval"],
  ["class A:\n  eval = 1\n  [see(eval) for x in y]", "builtins.eval"],
  ["class A:\n  eval = 1\n  [x for x in see(eval)]", ""],
  ["from os import sep\nclass A:\n  sep = see(sep)", "os.sep"],
  ["[eval for eval in y]\nsee(eval)", "builtins.eval"],
  ["[f := eval for x in y]\nsee(f)", "builtins.eval"],
  ["def f[eval](a: see(eval)): pass", ""],
  ["def f():\n  import os\n  return\n  see(os)", "os"],
])("%j resolves to %j", (code, names) => {
  const [module, node] = seen(code);
  expect(module.resolve(node).toSorted().join(" ")).toBe(names);
});

test.each([
  ["a = 1\na = 2\nb = a\nsee(b)", ["2"]],
  ["a = 1\nif c: a = f() or 'x'\nsee(a)", ["1", "f()", "'x'"]],
  ["def f(a):\n  if c: a = 1\n  see(a)", ["1", "a"]],
  ["a, b = f()\nsee(a)", ["a"]],
])("the values in %j are %j", (code, values) => {
  const [module, node] = seen(code);
  expect(module.valuesOf(node).map(({ text }) => text)).toEqual(values);
});
