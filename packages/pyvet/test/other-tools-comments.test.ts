import { spawnSync } from "node:child_process";
import { createValidator } from "@pyvet/core";
import antiPatterns from "@pyvet/rules-anti-patterns";
import importOrder from "@pyvet/rules-import-order";
import security from "@pyvet/rules-security";
import typing from "@pyvet/rules-typing";
import { devProgram } from "@pyvet/testkit";
import { expect, test } from "vitest";

const packs = [antiPatterns, importOrder, security, typing];
const project = await createValidator({ packs, profile: "project" });
const lines = (code, only) => project.check(code, { only }).diagnostics.map(({ line }) => line);
const output = (program, args, input) =>
  JSON.parse(spawnSync(devProgram("lint", program), args, { input, encoding: "utf8" }).stdout);

const undefinedNames = `a1  # noqa
a2  # NOQA : F821
a3  # noqa:E501,F821 because
a4  # noqa: E501
a5  # type: ignore # noqa
a6  # noqa F401
a7  # noqa: undefined-name
a8, "# noqa"
# noqa
a9
b1, """
"""  # noqa: F821
b2, \\
    b3  # noqa
print(  # noqa
    b4,
)
__all__ = [  # noqa: F822
    "b5",
]
b6  # ruff: ignore[F821]
b7  # ruff: noqa
# ruff: ignore[F821]
def f(a=c1,
      b=c2):
    c3
x = [
    # ruff: ignore[F821]
    c4,
    c5,
]
def g():
    # ruff: disable[F821]
    c6
    # ruff: enable[F821]
    c7
    # ruff: disable[F821]
    if c8:
        c9
d1  # nosec
`;

test.each([
  ["on lines", undefinedNames],
  ["ruff: noqa", "a\n# ruff: noqa\nb\n"],
  ["flake8: noqa", "# flake8: noqa\na\n"],
  ["ruff: noqa with the code", "# ruff: noqa: E501, F821\na\n"],
  ["flake8: noqa with another code", "# flake8: noqa: E501\na\n"],
  ["ruff: file-ignore", "a\n# ruff: file-ignore[F821]\n"],
])("the same findings remain as for ruff: %s", (_, code) => {
  const args = ["check", "--isolated", "--select=F821,F822", "--output-format=json", "-"];
  const theirs = output("ruff", args, code).map(({ location }) => location.row);
  expect(lines(code, ["anti-patterns/undefined-name"])).toEqual(theirs);
});

test("the same calls are silenced as for bandit", () => {
  const calls = [
    ..."nosec|nosec B602|nosec: B101, B602|nosec B101|nosec it is checked|noqa: E501".split("|"),
    ..."nosec subprocess_popen_with_shell_equals_true|nosec assert_used|nosec pickle".split("|"),
  ].map((comment) => `subprocess.run(a, shell=True)  # ${comment}`);
  const code = `import subprocess, requests  # nosec\n${calls.join("\n")}
subprocess.run(
    a,  # nosec
    shell=True,
)
requests.get(  # nosec
    a, timeout=1,
    verify=False,
)
query = f"SELECT a FROM b WHERE c = {a}"  # nosec B608
cursor.execute(query)
`;
  const { results } = output("bandit", ["-q", "-f", "json", "-"], code);
  expect(results.length).toBeGreaterThan(0);
  expect(lines(code, ["security"])).toEqual(results.map(({ line_number }) => line_number));
}, 60_000);

// biome-ignore format: a table
test.each([
  ["a  # pylint: disable=undefined-variable\nb", [2]],
  ["a  # pylint: disable=line-too-long, E0602\nb  # pylint: disable=W0611", [2]],
  ["a  # pylint: disable=E\nb  # pylint: disable=all\nc  # pylint: disable=W", [3]],
  ["# pylint: disable-next=undefined-variable\na\nb", [3]],
  ["a\n# pylint: disable=undefined-variable\nb\n# pylint: enable=undefined-variable\nc", [1, 5]],
  ["def f(x=a):\n    # pylint: disable=undefined-variable\n    b\nc", [4]],
  ["def f():  # pylint: disable=undefined-variable\n    b\nc", [3]],
  ["if 1:\n    a\n    # pylint: disable=undefined-variable\n    b\nelse:\n    c", [2, 6]],
  ["a\n# pylint: skip-file", []],
  ["a  # noqa: F8", []],
  ["a  # noqa: the host defines it\nb  # noqa: built-in there\nc  # noqa: line-too-long", [3]],
  ["# ruff: noqa: the host defines it\na", [2]],
])("%j leaves lines %j", (code, left) => {
  expect(lines(code, ["anti-patterns/undefined-name"])).toEqual(left);
});

// biome-ignore format: a table
test.each([
  ["import zlib  # noqa: I001\nimport abc\nzlib, abc", "import-order"],
  ["from os import (  # noqa: F401\n    sep,\n)", "anti-patterns"],
  ["try:\n    pass\nexcept Exception:  # noqa: S110\n    pass", "anti-patterns"],
  ["try:\n    pass\nexcept Exception:\n    pass  # nosec", "anti-patterns"],
])("a comment counts where its tool reports: %j", (code, pack) => {
  expect(lines(code, [pack])).toEqual([]);
  expect(lines(code.replace(/#.*/, ""), [pack])).toHaveLength(1);
});

test("a fix that covers several places leaves the silenced ones", () => {
  const fixed = (code) => project.fix(code).code;
  expect(fixed("from os import (\n    name,\n    sep,  # noqa\n)\nx = 1\n")).toBe(
    "from os import (\n    sep,  # noqa\n)\nx = 1\n",
  );
  expect(fixed("from typing import List\n\na: List\nb: List  # noqa: UP006\n")).toBe(
    "from typing import List\n\na: list\nb: List  # noqa: UP006\n",
  );
});

test("any pack can declare codes, and a rule with none heeds only pyvet's comments", async () => {
  const rule = (id, codes) => JSON.stringify({ id, codes, rule: { pattern: "print($A)" } });
  const rules = [rule("coded", { ruff: ["T201"] }), rule("bare", { ruff: [] }), rule("own")];
  const validator = await createValidator({ packs: [{ name: "t", rules }] });
  const left = (comment) =>
    validator.check(`print(1)  # ${comment}`).diagnostics.map((d) => d.rule);
  expect(left("noqa: T201")).toEqual(["t/bare", "t/own"]);
  expect(left("noqa")).toEqual(["t/own"]);
  expect(left("nosec")).toHaveLength(3);
});

test("no comment counts in unreviewed code", async () => {
  const analysis = await createValidator({ packs, profile: "analysis" });
  const code = "def f(a=[]):\n    print(a)";
  const silenced = `# ruff: noqa\n# pylint: skip-file\n${code.replace(":", ":  # noqa # nosec")}`;
  const rules = (text) => analysis.check(text).diagnostics.map(({ rule }) => rule);
  expect(rules(silenced)).toContain("anti-patterns/mutable-default");
  expect(rules(silenced)).toEqual(rules(code));
});
