import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { devProgram, fuzzRuns, fuzzSeed } from "@pyvet/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createAnalyzer } from "../../analyzer.js";
import { programs } from "../../oracle/programs.js";
import { judgeTokens } from "../../syntax/index.js";
import { damage, definitionsOf } from "../../syntax/oracle/damage.js";
import { tokenize } from "../../syntax/tokens/tokenize.js";
import { hasErrorNodes } from "../../tree/tree.js";
import { loadNative } from "../native.js";
import { parseModule } from "../parse.js";
import { buildTree } from "./build-tree.js";

const backend = loadNative();
const findLibrary = "import sysconfig; print(sysconfig.get_path('stdlib'), end='')";
const library = execFileSync(devProgram("test"), ["-c", findLibrary], { encoding: "utf8" });
const sources = readdirSync(library)
  .filter((name, index) => name.endsWith(".py") && index % 5 === 0)
  .map((name) => readFileSync(join(library, name), "utf8"));

const columns = ({ source: _, ...arrays }) => Object.values(arrays).map((array) => array.join());

/** Returns whether the tree was built directly, and so compared. */
function compare(source) {
  const tokens = tokenize(source, 14);
  const built = judgeTokens(tokens) ? undefined : buildTree(tokens);
  const parsed = built && parseModule(backend, source, "3.14", true);
  if (!parsed || hasErrorNodes(parsed)) return false;
  expect(columns(built), source.slice(0, 2000)).toEqual(columns(parsed));
  return true;
}

test("nearly all of the standard library is built directly, into tree-sitter's tree", () => {
  expect(sources.filter(compare).length).toBeGreaterThan(0.9 * sources.length);
}, 600_000);

test.each([
  "",
  " \n\n",
  "# a",
  "if a:\n    b: case\n      # in\n  # out\n",
  "1e5 + 1E-5 + 1j if 1else 2",
  "\uFEFFx = 1  # a\r\n",
  "if a:\n    b\n    # in\n# out\n    # out\nc",
  "if a:  # one\n    # two\n    b; c;  # three\nelse: d  # four\n",
  "x = \\\n  'a' \\\n  'b' + \\\n  c",
  "x = r'\\\\' + '\\d\\n' + f'{{{a!r:>{b}}}}'",
  "a: List[int] | None | b.c[d] = a ^ b & -c ** await_",
  "from __future__ import (annotations,)\nfrom ....a import *",
])("so is %j", (source) => {
  expect(compare(source)).toBe(true);
});

test("so are generated programs", () => {
  let compared = 0;
  const runs = fuzzRuns(4000);
  fc.assert(
    fc.property(programs, (source) => {
      if (compare(source)) compared++;
    }),
    { numRuns: runs },
  );
  expect(compared).toBeGreaterThan(runs / 5);
}, 600_000);

test("so is damaged code that is still valid", () => {
  const damaged = damage(sources.flatMap(definitionsOf), fuzzRuns(1500), fuzzSeed);
  expect(damaged.filter(compare).length).toBeGreaterThan(500);
}, 600_000);

test.each([
  "match a:\n  case b: pass",
  "type A[T] = list[T]",
  "with (a as b): pass",
  "x = 1\ry = 2",
  `x = ${"a = ".repeat(50_000)}1`,
])("what is left to tree-sitter still gets a tree (%#)", async (source) => {
  expect(buildTree(tokenize(source, 14))).toBeUndefined();
  expect((await createAnalyzer()).analyze(source).hasErrorNodes).toBe(false);
});

test("a comment at the margin after a decorator, which tree-sitter refuses, is read", async () => {
  const source = "class A:\n    @a\n# b\n    def f(): pass\n";
  expect((await createAnalyzer()).analyze(source).hasErrorNodes).toBe(false);
});
