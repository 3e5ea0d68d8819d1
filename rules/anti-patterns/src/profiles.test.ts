import { createValidator } from "@pyvet/core";
import { expect, test } from "vitest";
import antiPatterns from "./index.js";

const analysis = await createValidator({ packs: [antiPatterns], profile: "analysis" });
const project = await createValidator({ packs: [antiPatterns], profile: "project" });
const rules = ({ diagnostics }) => diagnostics.map(({ rule }) => rule.split("/")[1]);

test("style is for a project, and never reaches a model", () => {
  const code = "import re\nfrom math import *\nsum = 0\nprint(sum == None)";
  expect(rules(analysis.check(code))).toEqual([]);
  expect(rules(project.check(code))).toEqual([
    "unused-import",
    "star-import",
    "shadowed-builtin",
    "none-comparison",
  ]);
});

test("a name that may be a given variable does not block an analysis", () => {
  expect(analysis.check("df.head()")).toMatchObject({
    valid: true,
    diagnostics: [{ severity: "warning" }],
  });
  expect(project.check("df.head()").valid).toBe(false);
});

test.each([
  "totals = {'a': 0}\nfor key, n in zip('a', bytes(1)):\n    totals[key] += n\nelse:\n    print(f'{totals}')",
  "match [1]:\n    case [first, *rest]:\n        print(first, rest)",
  "def total():\n    n = 1\n    return n\n    print(n)",
  "n = 1\nraise SystemExit\nprint(n)",
  "def last():\n    while True:\n        try:\n            n = 1\n            break\n        finally:\n            pass\n    return n",
  "def tally(items):\n    for place, item in enumerate(items):\n        if place:\n            print(before)\n        before = item",
])("ordinary Python passes: %j", (code) => {
  expect(project.check(code).diagnostics).toEqual([]);
});

test.each([
  ["import os\nx = 1", "safe"],
  ["from os import sep\nx = 1", "safe"],
  ["import os.path as p\nx = 1", "safe"],
  ["def f():\n    import os\n    return 1", "safe"],
  ["import shop.plugins", "unsafe"],
  ["import seaborn as sns", "unsafe"],
  ["import readline", "unsafe"],
  ["from json import loads", "unsafe"],
  ["if 1:\n    from io import StringIO", "unsafe"],
  ["def need_tls():\n    import ssl", "unsafe"],
  ["import logging\nfrom logging import handlers\nlogging.handlers", "unsafe"],
  ["import os\nprint(vars()['o' + 's'])", "unsafe"],
  ["import os\nprint(f'{__name__}.os')", "unsafe"],
])("deleting the import of %j is %s", (code, fixSafety) => {
  expect(project.check(code).diagnostics).toMatchObject([{ fixSafety }]);
});

const severities = ({ diagnostics }) => diagnostics.map(({ severity }) => severity);

test.each([
  ["return [key for key in given if given[key]]", "info"],
  ["return dict(given), given.get(1), {**given}", "info"],
  ["print(1 in given, *(given or ()))", "info"],
  ["given[1] = 2", "warning"],
  ["given[1][2] += 3", "warning"],
  ["given[1], b.c = 2, 3", "warning"],
  ["del given[1], given[2]", "warning"],
  ["given.get(1).append(2)", "warning"],
  ["given |= b", "warning"],
  ["b.kept = given or None", "warning"],
  ["b(given)", "warning"],
  ["return given", "warning"],
])("a mutable default with %j has the severity %s", (body, severity) => {
  expect(severities(project.check(`def f(b, given={}):\n    ${body}`))).toEqual([severity]);
});

test.each([
  ["a.close()", "pass", "info"],
  ["return a.name", "pass", "info"],
  ["a.save()", "pass  # The cache is optional.", "info"],
  ["a.save()", "# The cache is optional.\n        pass", "info"],
  ["a.save()", "pass  # TODO", "warning"],
  ["a.save()", "pass  # pragma: no cover", "warning"],
  ["a.save(); a.close()", "pass", "warning"],
])("dropping the errors of %j with %j has the severity %s", (tried, handler, severity) => {
  const code = `def f(a):\n    try:\n        ${tried}\n    except Exception:\n        ${handler}\n`;
  expect(severities(project.check(code))).toEqual([severity]);
  expect(severities(analysis.check(code))).toEqual(["warning"]);
});

test.each([
  ["'>>> os.getcwd()'", "info"],
  ["eval('os.' + input())", "info"],
  ["'>>> print(a.os)'", "warning"],
  ["'>>> import os'", "warning"],
  ["eval('1'), 'os'", "warning"],
])("an import that only %j names has the severity %s", (code, severity) => {
  expect(severities(project.check(`import os\n${code}`))).toEqual([severity]);
});

test.each([
  ["def f(a):\n    from shop import Cart\n    return a.resolve(locals())", "info"],
  ["from shop import Cart\nprint(**vars())", "info"],
  ["import unittest\nfrom unittest import mock\n\nunittest.mock.patch('a')", "info"],
  ["import os\nfrom os import getcwd\n\nos.getcwd()", "warning"],
  ["import os\nif os.name == 'nt':\n    from shop import Cart\nSIZE = 1", "info"],
  ["if __name__ == '__main__':\n    from shop import Cart\nSIZE = 1", "warning"],
  ["from shop import Cart\ndef f(a):\n    return a.resolve(locals())", "warning"],
  ["def f(a):\n    from shop import Cart\n    return a.resolve(vars(a), globals())", "warning"],
])("the import of %j has the severity %s", (code, severity) => {
  expect(severities(project.check(code))).toEqual([severity]);
});

test.each([
  ["def f(a):\n    b: Missing = a\n    return b", "module", "warning"],
  ["class A(Missing): ...", "stub", "warning"],
  ["def f(a):\n    b: int = Missing\n    return b", "module", "error"],
  ["def f():\n    class A:\n        b: Missing\n    return A", "module", "error"],
  ["def f():\n    def g(a: Missing): ...\n    return g", "module", "error"],
  ["print(_, __, _3, _i2)", "notebook", undefined],
  ["print(_total)", "notebook", "error"],
])("the undefined name of %j in a %s has the severity %s", (code, sourceKind, severity) => {
  const context = { sourceKind, folderHasInit: true };
  expect(severities(project.check(code, { file: "shop/a.py", context }))[0]).toBe(severity);
});
