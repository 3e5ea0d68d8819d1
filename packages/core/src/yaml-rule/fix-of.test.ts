import { tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { createValidator } from "../validator/create-validator.js";

const load = (rule) =>
  createValidator({ packs: [{ name: "t", rules: [JSON.stringify({ id: "a", ...rule })] }] });
const old = { rule: { pattern: "old()" }, fix: "timezone.utc", imports: ["datetime.timezone"] };
const added = "from datetime import timezone\n";

test.each([
  ["old()\nold()", `${added}timezone.utc\ntimezone.utc`],
  ["\uFEFFx = 1\r\nold()", `\uFEFF${added.trim()}\r\nx = 1\r\ntimezone.utc`],
  ["#!/bin/python\n# About x.\nx = old()", `#!/bin/python\n${added}# About x.\nx = timezone.utc`],
  ['"Doc."\nimport os  # why\n\nold()', `"Doc."\nimport os  # why\n${added}\ntimezone.utc`],
  ["import os; old()", `import os; ${added.trim()}; timezone.utc`],
  [`${added}def f(): old()`, `${added}def f(): timezone.utc`],
  [`def f(): old()\n${added}`, `def f(): timezone.utc\n${added}`],
  [`old()\n${added}`, `${added}timezone.utc\n${added}`],
  [`def f():\n  ${added}old()`, `${added}def f():\n  ${added}timezone.utc`],
  [`if c:\n  ${added}old()`, `${added}if c:\n  ${added}timezone.utc`],
  [
    "from datetime import date\nold()\nold()",
    "from datetime import date, timezone\ntimezone.utc\ntimezone.utc",
  ],
  [
    "from datetime import date, tzinfo\nold()",
    "from datetime import date, timezone, tzinfo\ntimezone.utc",
  ],
  [
    "from datetime import (\n  date,\n)\nold()",
    "from datetime import (\n  date,\n  timezone,\n)\ntimezone.utc",
  ],
  ["from datetime import *\nold()", `from datetime import *\n${added}timezone.utc`],
])("a fix of %j imports what it lacks", async (code, fixed) => {
  expect((await load(old)).fix(code).code).toBe(fixed);
});

test.each([
  "from django.utils import timezone\nold()",
  "def f(timezone): old()",
  "old()\ntimezone = 1",
])("%j has no fix, as the name means something else", async (code) => {
  expect((await load(old)).fix(code)).toMatchObject({ code, diagnostics: [{ fixable: false }] });
});

test.each([
  ["logging", "logging.root", "import logging.config\n", ""],
  ["import numpy as np", "np.nan", "import numpy\n", "import numpy as np\n"],
  ["import a.d", "a.d.c", "import a.b\n", "import a.d\n"],
  ["shop.log.get", "get()", "from .log import put, get\n", ""],
])("%s is added unless it is there", async (name, fix, before, more) => {
  const validator = await load({ ...old, fix, imports: [name] });
  expect(validator.fix(`${before}old()`, { file: "shop/a.py" }).code).toBe(before + more + fix);
});

test.each([
  ["logging", "from __future__ import annotations\n\nimport json\n@import os\n\nimport app\n"],
  ["logging", '"Doc."\n@# Why.\nfrom abc import ABC\n\nimport app\n'],
  ["datetime.timezone", "import os\n@from uuid import UUID\n\nfrom app import a\n"],
  ["django.utils.timezone.now", "from django.http import (\n  A,\n)\n@\nfrom app import a\n"],
  ["django.utils.timezone.now", "import os\n\nimport app\n@"],
  ["logging", "import json; import os\nimport app\n@"],
])("%s goes among its kin in %j", async (name, imports) => {
  const [, from, fix] = /^(?:(.*)\.)?(\w+)$/.exec(name);
  const statement = `${from ? `from ${from} ` : ""}import ${fix}\n`;
  const validator = await load({ ...old, fix, imports: [name] });
  const { code } = validator.fix(`${imports.replace("@", "")}old()`);
  expect(code).toBe(imports.replace("@", statement) + fix);
});

const future = "from __future__ import annotations\n";

test.each([
  [["logging"], future, `${future}\nimport logging\n`],
  [["logging"], `${future}\nimport app\n`, `${future}\nimport logging\n\nimport app\n`],
  [["logging"], '"Doc."\n# Why.\nimport app\n', '"Doc."\nimport logging\n\n# Why.\nimport app\n'],
  [["attrs"], "import os\n", "import os\n\nimport attrs\n"],
  [["attrs"], "from . import a\n", "import attrs\n\nfrom . import a\n"],
  [["attrs"], "from shop import a\n", "import attrs\n\nfrom shop import a\n"],
  [["shop.b"], "import attrs\n", "import attrs\n\nfrom shop import b\n"],
  [["attrs"], "import os\n\nimport yaml\n", "import os\n\nimport attrs\nimport yaml\n"],
  [["attrs", "logging"], future, `${future}\nimport logging\n\nimport attrs\n`],
])("%j go in their own section of %j", async (imports, before, after) => {
  const validator = await load({ ...old, fix: "new()", imports });
  const context = { firstParty: ["shop"] };
  expect(validator.fix(`${before}\nold()`, { context }).code).toBe(`${after}\nnew()`);
});

test("an import never takes over a builtin that the code uses", async () => {
  const validator = await load({ ...old, fix: "open(1)", imports: ["gzip.open"] });
  expect(validator.fix("open(2)\nold()").fixed).toEqual([]);
});

test("a fix for a name's uses leaves its import alone", async () => {
  const validator = await load({ rule: { resolves: "numpy.float_" }, fix: "float" });
  expect(validator.fix("from numpy import float_\nfloat_(1)").code).toMatch(/float_\nfloat\(1\)$/);
});

test.each([
  [{ fix: undefined }, "There is no fix"],
  [{ imports: ["import a, b"] }, "not one absolute import"],
  [{ imports: ["import a; run()"] }, "not one absolute import"],
  [{ imports: ["from . import a"] }, "not one absolute import"],
  [{ imports: ["a.*"] }, "not one absolute import"],
  [{ fix: "os.path.sep", imports: ["os.path"] }, 'Write "import os.path"'],
  [{ rule: { pattern: "a = 1\n...\nb = 2" } }, "write $$$"],
])("%j is refused", async (change, message) => {
  await expect(load({ ...old, ...change })).rejects.toThrow(message);
});

test.each([
  [{ rule: { pattern: "print(...)" } }, true],
  [{ rule: { any: [{ kind: "call", has: { pattern: "f($A, ...)" } }] } }, true],
  [{ rule: { pattern: "Field(...)" }, tests: { invalid: ["Field(...)"] } }, false],
  [{ rule: { pattern: "Tuple[$A, ...]" } }, false],
  [{ rule: { pattern: "print('...')" } }, false],
])("%j is warned of: %s", async (rule, isWarned) => {
  const { warnings } = (await load(rule)).packs[0];
  expect(warnings?.[0].message.includes("$$$") ?? false).toBe(isWarned);
});

test("a Semgrep file is named, in a pack or in place of one", async () => {
  const text = "rules:\n  - id: a\n    pattern: print(...)\n    languages: [python]\n";
  using folder = tempFolder({ "pack.yaml": "version: 1\nname: t", "rules/a.yaml": text });
  for (const pack of [folder.path, folder.file("rules/a.yaml")]) {
    await expect(createValidator({ packs: [pack] })).rejects.toThrow(/a\.yaml.*is a Semgrep rule/);
  }
});

test("a diagnostic carries its edits, placed in code points", async () => {
  const [{ edits }] = (await load(old)).check("'😀', old()").diagnostics;
  expect(edits).toEqual([
    { line: 1, column: 1, endLine: 1, endColumn: 1, text: added },
    { line: 1, column: 6, endLine: 1, endColumn: 11, text: "timezone.utc" },
  ]);
});
