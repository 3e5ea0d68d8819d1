import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { builtinNames, createAnalyzer, restoreModule, standardModules } from "./index.js";

const analyzer = await createAnalyzer();
const texts = (nodes) => nodes.map(({ text }) => text);

describe("nodes", () => {
  const module = analyzer.analyze("total = f(a,  # first\n  b=[c])\n");
  const [call] = module.nodesOfKind("call");
  const list = call.field("arguments");

  test("have children, fields and siblings", () => {
    expect(texts(list.children)).toEqual(["(", "a", ",", "# first", "b=[c]", ")"]);
    expect(texts(list.namedChildren)).toEqual(["a", "b=[c]"]);
    expect(list.previousSibling).toBe(call.firstChild);
    expect(list.children.at(-1).previousSibling.text).toBe("b=[c]");
    expect([list.nextSibling, call.firstChild.previousSibling]).toEqual([undefined, undefined]);
    expect([module.root.parent, module.root.previousSibling]).toEqual([undefined, undefined]);
    expect(call.fieldName).toBe("right");
  });

  test("are found by kind, ancestor and offset", () => {
    expect(texts(list.descendants("identifier"))).toEqual(["a", "b", "c"]);
    expect(texts(module.nodesOfKind("_simple_statement"))).toEqual([module.source.trim()]);
    expect(module.nodesOfKind("no_such_kind")).toEqual([]);
    expect(module.nodeAt(module.source.indexOf("c]")).closest("call", "module")).toBe(call);
    expect(module.nodeAt(5).kind).toBe("assignment");
  });
});

test.each(["\n", "\r\n", "\r"])("positions count code points, with %j line ends", (end) => {
  const module = analyzer.analyze(`\uFEFFa  # note${end}'😀é' + b${end}`);
  const places = module.nodesOfKind("identifier").map(({ start }) => module.position(start));
  expect(places).toEqual([
    { line: 1, column: 1 },
    { line: 2, column: 8 },
  ]);
  expect(texts(module.comments)).toEqual(["# note"]);
  expect([1, 2, 3].map((line) => module.lineText(line))).toEqual(["a  # note", "'😀é' + b", ""]);
});

test.each([
  [String.raw`'a\n\x41\101\u00e9\U0001F600\q\''`, "a\nAAé😀\\q'"],
  [String.raw`r'\n\\' "b"`, String.raw`\n\\b`],
  [String.raw`b'\u00e9\xff'`, "\\u00e9\xff"],
  ["'''a\\\r\nb\r\nc'''", "ab\nc"],
  ["f'{{a}}'", "{a}"],
  ["''", ""],
  ["f'{a}'", undefined],
  ["t'a'", undefined],
  [String.raw`'\N{BULLET}'`, undefined],
  ["1", undefined],
])("the value of %s", (code, value) => {
  const module = analyzer.analyze(code);
  expect(module.stringValue(module.root.firstChild.firstChild)).toBe(value);
});

test("a pattern's metavariables are identifiers", () => {
  const pattern = analyzer.parsePattern("$F($A, $$$REST)");
  expect(pattern.hasErrorNodes).toBe(false);
  expect(texts(pattern.nodesOfKind("identifier"))).toEqual(["$F", "$A", "$$$REST"]);
});

test("the verdict on syntax is the target's", () => {
  const code = "match a:\n    case 1: pass";
  expect(analyzer.analyze(code).syntaxError).toBeUndefined();
  expect(analyzer.analyze(code, { target: "3.9" }).syntaxError).toBeDefined();
});

test("builtins and standard modules follow the version", () => {
  expect(["3.9", "3.10"].map((v) => builtinNames(v).has("aiter"))).toEqual([false, true]);
  const has = (name) => ["3.10", "3.12", "3.14"].map((v) => standardModules(v).has(name));
  expect(has("tomllib")).toEqual([false, true, true]);
  expect(has("telnetlib")).toEqual([true, true, false]);
});

test("a module is rebuilt from a clone of its data", () => {
  const module = analyzer.analyze("read = pd.read_csv\nread(a)", { prebound: { pd: "pandas" } });
  const copy = restoreModule(structuredClone(module.toData()));
  expect(copy.resolve(copy.nodesOfKind("call")[0].firstChild)).toEqual(["pandas.read_csv"]);
});

test("the model's entry imports nothing from outside the package", () => {
  const files = new Set([new URL("model.ts", import.meta.url).href]);
  for (const file of files) {
    const code = readFileSync(fileURLToPath(file), "utf8");
    for (const [, path] of code.matchAll(/^(?:import|export) (?!type )[^;=]*from "(.*)";/gm)) {
      expect(path).toMatch(/^\./);
      files.add(new URL(path.replace(/js$/, "ts"), file).href);
    }
  }
  expect(files.size).toBeGreaterThan(10);
});
