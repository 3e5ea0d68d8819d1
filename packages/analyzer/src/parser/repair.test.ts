import { describe, expect, test } from "vitest";
import { createAnalyzer } from "../analyzer.js";

const analyzer = await createAnalyzer();

// Valid Python that tree-sitter-python refuses or misreads. Each calls `eval(x)` once.
const awkward = [
  "def f():\n    return (a.\n  b(eval(x)))",
  "def f():\n    return (a +  # why\n# and\neval(x))\n",
  "if a:\n\tif b:\n\t\t[c or\n  eval(x)]\n",
  "def f[T = int](a): eval(x)",
  "class A[T: int = eval(x), *Ts = *tuple[int], **P = [int]]: ...",
  "type A[T = int] = list[eval(x)]",
  "y = *[eval(x)], 2",
  "y = *eval(x), 2",
  "y = *eval(x).a[0] + b, 2",
  "*eval(x), 2",
  "*(a, b), c = eval(x)",
  "for *[a], b in *(c), *eval(x): pass",
  "def f():\n    return *(1,), eval(x)",
  "def f():\n    yield *'a', eval(x)",
  "a[*(b), *eval(x)]",
  "print(*eval(x))",
  "print(a, *eval(x).b(), *  # c\n d())",
  "[*eval(x)]",
  "def f(*a: *tuple[int, eval(x)]): ...",
  "match *eval(x), b:\n    case [*c]: pass",
  "type(eval(x)).a = 1",
  "type[eval(x)] = 1",
  "print >> eval(x), 1",
  "match[eval(x)]: int = 1",
  "match(eval(x)).a: int",
  "a: b[1:2:3] = eval(x)",
  "a: b[:, eval(x)]",
  "a: b[c][eval(x)]",
  "def f() -> b[c](eval(x)): ...",
  "a: b[c] if eval(x) else d",
  "f'{a:=^10} {eval(x)}'",
  "f'{a:=5}{eval(x):=5}'",
  "f'''{a:\n}{eval(x)}'''",
  "f'{a!r:{eval(x)}>{c}}'",
  "f'{eval(x) = !r}'",
  "f'{*eval(x),}'",
  "f'{f'{eval(x)}'}'",
  "f'{a  # }\n}{eval(x)}'",
  "rf'\\{eval(x)}\\\\'",
  "f'\\{eval(x)}'",
  "b'\\N', b'\\u', r'\\\\', r'''\\'''', eval(x)",
  "r'a\\\n'.join(eval(x))",
  "t'{eval(x)}'",
  "try: pass\nexcept A, B: eval(x)",
  "try: pass\nexcept *(A): eval(x)",
  "if a:\n    \\\n  b\n    eval(x)",
  "\\\n\\\neval(x)",
  "if a:\n\f    b\n    eval(x)",
  "# a\reval(x)\r",
  "1if 0x1or a else eval(x)",
  "with (a as b, eval(x) as c,): pass",
  "with a as (b, *(c, d)): eval(x)",
  "lambda *print, exec=eval(x): 0",
  "℘, ℮a = 1, eval(x)",
];

describe.each([
  ["LF", (code) => code],
  ["CRLF and a byte-order mark", (code) => `\uFEFF${code.replaceAll("\n", "\r\n")}`],
  ["other repairs", (code) => `z: y[:] = *[], 1\n${code}`],
])("with %s", (_, save) => {
  test.each(awkward)("%j is read in full", (code) => {
    const module = analyzer.analyze(save(code));
    expect(module.syntaxError).toBeUndefined();
    expect(module.hasErrorNodes).toBe(false);
    const calls = module
      .nodesOfKind("call")
      .filter((call) => module.resolve(call.field("function")).includes("builtins.eval"));
    expect(calls.map(({ text }) => text)).toEqual(["eval(x)"]);
    for (let id = 1; id < module.nodeCount; id++) {
      const { start, end, parent, previousSibling, isNamed, kind, text } = module.node(id);
      expect(start).toBeGreaterThanOrEqual(previousSibling?.end ?? parent.start);
      expect(end).toBeLessThanOrEqual(parent.end);
      if (!isNamed) expect(text).toBe(kind);
    }
  });
});

test("a repaired tree keeps its comments and stars", () => {
  const module = analyzer.analyze("def f():\n    y = *[1], (a +  # why\nb)\n");
  expect(module.comments.map(({ text }) => text)).toEqual(["# why"]);
  expect(module.nodesOfKind("list_splat").map(({ text }) => text)).toEqual(["*[1]"]);
});

test("a staircase of white space in a string or a list is no nest of blocks", () => {
  const stairs = Array.from({ length: 500 }, (_, width) => `${" ".repeat(width)}1,\n`).join("");
  expect(analyzer.analyze(`a = """${stairs}""", [${stairs}]`).hasErrorNodes).toBe(false);
});

test("a format that begins with = binds nothing", () => {
  expect(analyzer.analyze("f'{a:=5}'").bindings).toEqual([]);
});
