import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { createValidator } from "@pyvet/core";
import { createFactFinder } from "@pyvet/core/internal";
import { devProgram, tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";
import importOrder from "../src/index.js";

const source = `from __future__ import annotations
from . import b
from ..up import thing
from .near import z, Y, X_1
import shop.cart
from shop import prices
import yaml as y
from django.db import models, Q as Query, F, transaction
import django
from PIL import Image
import numpy
from os import path, PathLike, SEEK_END
import sys, os
from helpers import make
import acme.core
from acme.plugins import extra
`;

const validator = await createValidator({ packs: [importOrder] });

/** The source as pyvet sorts it, and as the tool does, in a project with one config file. */
function sortBoth(name, config, tool, flags) {
  using folder = tempFolder({
    [name]: config,
    "src/shop/__init__.py": "",
    "src/shop/cart.py": "",
    "app/main.py": source,
  });
  const context = createFactFinder(folder.path)(folder.file("app"));
  const run = spawnSync(devProgram("lint", tool), [...flags, "app/main.py"], { cwd: folder.path });
  expect(run.status, String(run.stderr)).toBe(0);
  const theirs = readFileSync(folder.file("app/main.py"), "utf8");
  expect(validator.check(theirs, { context }).diagnostics).toEqual([]);
  return [validator.fix(source, { context, unsafe: true }).code, theirs];
}

test.each([
  "force-single-line = true\norder-by-type = false",
  'force-single-line = true\nsingle-line-exclusions = ["os"]',
  "force-sort-within-sections = true\ncombine-as-imports = true",
  "case-sensitive = true\nfrom-first = true\nlines-between-types = 1",
  'known-first-party = ["helpers", "acme"]\nknown-third-party = ["shop", "acme.plugins"]',
  'relative-imports-order = "closest-to-furthest"\nno-lines-before = ["local-folder"]',
  'force-to-top = ["yaml"]\nconstants = ["transaction"]\nknown-local-folder = ["help*"]',
  `section-order = ["future", "standard-library", "web", "third-party", "first-party", "local-folder"]
sections = { web = ["django"] }`,
])("sorts as ruff does with %j", (settings) => {
  const config = `[tool.ruff.lint]\nselect = ["I"]\n[tool.ruff.lint.isort]\n${settings}`;
  const [ours, theirs] = sortBoth("pyproject.toml", config, "ruff", ["check", "-n", "--fix-only"]);
  expect(ours).toBe(theirs);
});

test.each([
  "profile = black",
  "profile = django\nknown_first_party = helpers,\n  acme",
  "force_single_line = True\nforce_sort_within_sections = true",
  "known_web = django\nsections = FUTURE,STDLIB,WEB,THIRDPARTY,FIRSTPARTY,LOCALFOLDER",
  "reverse_relative = true\nno_lines_before = LOCALFOLDER\ndefault_section = FIRSTPARTY",
])("sorts as isort does with %j", (settings) => {
  const [ours, theirs] = sortBoth("setup.cfg", `[isort]\n${settings}\n`, "isort", ["-q"]);
  expect(ours).toBe(theirs);
});

function severities(files) {
  using folder = tempFolder(files);
  const context = createFactFinder(folder.path)(folder.path);
  return validator.check(source, { context }).diagnostics.map(({ severity }) => severity);
}

test("an order that the pack cannot make is left to the project's own tool", () => {
  expect(severities({ ".isort.cfg": "[settings]\nprofile = google" })).toEqual([]);
  expect(severities({ "ruff.toml": "lint.isort.length-sort = true" })).toEqual([]);
});

test("disorder is a note in a project that asks for no order", () => {
  expect(severities({ "ruff.toml": 'lint.select = ["F"]' })).toEqual(["info"]);
  const unselected = 'lint.select = ["F"]\nlint.isort.known-first-party = ["shop"]';
  expect(severities({ "ruff.toml": unselected })).toEqual(["info"]);
  expect(severities({ "setup.py": "" })).toEqual(["info"]);
  expect(severities({ "ruff.toml": 'lint.select = ["ALL"]' })).toEqual(["warning"]);
});

test("an isort config asks for no order once ruff has taken isort's place", () => {
  const using = (tools) => ({
    "pyproject.toml": `[dependency-groups]\ndev = ${JSON.stringify(tools)}\n[tool.isort]\nprofile = "black"`,
  });
  expect(severities(using(["ruff"]))).toEqual(["info"]);
  expect(severities(using(["ruff", "isort"]))).toEqual(["warning"]);
  expect(severities(using([]))).toEqual(["warning"]);
});

/** The severity of one disorder in each of some files, or `-` for none. */
function severitiesIn(configs, files, code = "import sys\nimport os\n") {
  using folder = tempFolder({ ...configs, ...Object.fromEntries(files.map((file) => [file, ""])) });
  const factsOf = createFactFinder(folder.path);
  const found = files.map((name) => {
    const file = folder.file(name);
    return validator.check(code, { file, context: factsOf(dirname(file)) }).diagnostics[0];
  });
  return found.map((finding) => finding?.severity ?? "-").join(" ");
}

const tools = { "ruff.toml": 'lint.select = ["I"]' };
const isort = { ".isort.cfg": "[settings]" };
const hook = (text, top = "") => ({
  ".pre-commit-config.yaml": `${top}\nrepos: [{ hooks: [{ ${text} }] }]`,
});

test.each([
  [tools, "warning warning warning"],
  [{ ...tools, Makefile: "lint:\n\t@ruff check --fix shop # docs" }, "warning warning info"],
  [{ ...tools, Makefile: "DIRS = shop/\nlint:\n\truff check $(DIRS)" }, "warning warning info"],
  [{ ...tools, Makefile: "a:\n\truff check shop\nb:\n\truff check" }, "warning warning warning"],
  [{ ...tools, "noxfile.py": 'run("ruff", "check", "docs")' }, "info info warning"],
  [{ ...tools, ".github/workflows/a.yml": "run: ruff check --config ci.toml" }, "info info info"],
  [{ ...tools, ...hook("id: ruff, exclude: b.py", "exclude: ^docs/") }, "warning - info"],
  [{ ...tools, ...hook('id: ruff, files: "(?x)^( docs # why\\n)"') }, "info info warning"],
  [{ ...tools, ...hook('id: ruff, exclude: "^(?!shop)"') }, "info info info"],
  [{ ...tools, ...hook("id: ruff-format, files: docs") }, "warning warning warning"],
  [{ ...tools, ".pre-commit-config.yaml": "ruff: [" }, "warning warning warning"],
  [
    { ...isort, "tox.ini": "deps = isort >= 5\ncommands = isort -c {toxinidir}/shop" },
    "warning warning info",
  ],
  [{ ...isort, ...hook("id: isort, args: [--profile=black]") }, "warning warning warning"],
  [{ ...isort, ...hook("id: isort, args: [--profile, google]") }, "- - -"],
  [{ ...isort, ...hook("id: isort, args: [--length-sort]") }, "info info info"],
  [{ ".isort.cfg": "[settings]\nhonor_noqa = true" }, "info info info"],
  [{ ...isort, ...hook("id: reorder-python-imports") }, "info info info"],
])("where the sorter is run as in %j, the findings are: %s", (configs, expected) => {
  expect(severitiesIn(configs, ["shop/a.py", "shop/b.py", "docs/c.py"])).toBe(expected);
});

test.each([
  [tools, "import yaml\nimport tomllib\n", "info"],
  [tools, "import sys\nimport os\n\nimport tomllib\n", "warning"],
  [tools, "import os\n\nimport _socket\n", "info"],
  [{ ...tools, "docker/Dockerfile": "" }, "import yaml\n\nimport docker\n", "info"],
  [tools, "from re import sub  # why\nfrom re import match\n", "warning"],
  [isort, "from re import sub  # why\nfrom re import match\n", "info"],
  [isort, "if a:\n    import sys, os\n\nimport re\n", "info"],
  [isort, "if a:\n    import sys, os\n\nre\n", "warning"],
  [{ ".isort.cfg": "[settings]\nsrc_paths = tests" }, "import yaml\n\nimport tests\n", "-"],
])("with %j, the disorder of %j is: %s", (configs, code, expected) => {
  expect(severitiesIn(configs, ["a.py"], code)).toBe(expected);
});
