import { writeFileSync } from "node:fs";
import { runPyvet, tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { teamProject } from "./check-project.js";

/** Each error and warning of a project, as `FILE:LINE RULE`. */
async function faults(files, ...flags) {
  using folder = tempFolder({ "pyproject.toml": "", ...files });
  const args = ["check", "--format=json", "--no-cache", ...flags];
  return JSON.parse((await runPyvet(args, { cwd: folder.path })).stdout)
    .diagnostics.filter(({ severity }) => severity !== "info")
    .map(({ file, line, rule }) => `${file}:${line} ${rule}`);
}

test("notes are counted by rule, from the cache too, unless they are asked for", async () => {
  using project = teamProject({ "a.py": "odd()\nodd()\nold()\n" });
  for (const _ of ["fresh", "cached"]) {
    const { stdout } = await project.check();
    expect(stdout).toContain("warning [team/old]");
    expect(stdout).toContain("in full:\n     2  team/odd\n\nChecked 1 file: 1 warning, 2 notes.");
    expect(stdout).not.toContain("No odd.");
  }
  for (const flag of ["--notes", "--fail-on=info"]) {
    expect((await project.check(flag)).stdout).toContain("a.py:2:1: info [team/odd] No odd.");
  }
});

test("a config that is nearer to a file than the one in force is named", async () => {
  using project = teamProject({ "a.py": "", "sub/pyvet.yaml": "", "sub/deep/b.py": "" });
  expect((await project.check()).stderr).toContain("1 checked file lies under sub/pyvet.yaml");
  expect((await project.check("a.py")).stderr).toBe("");
  expect((await project.check("--config", "sub/pyvet.yaml")).stderr).toBe("");
});

test("a change to ruff's config reaches cached findings", async () => {
  using folder = tempFolder({ "a.py": "import os\n" });
  const options = { cwd: folder.path, env: { PYVET_CACHE_DIR: folder.file(".cache") } };
  expect((await runPyvet(["check"], options)).stdout).toContain("1 warning");
  writeFileSync(folder.file("ruff.toml"), 'lint.per-file-ignores = { "a.py" = ["F401"] }');
  expect((await runPyvet(["check"], options)).stdout).toContain("no problems");
});

test("what does harm in a program does none in its tests", async () => {
  const code = "import hashlib\npassword = 'hunter2'\nhashlib.md5(password)\nopen('/tmp/a')\n";
  const key = `key = 'ghp_${"a1B2".repeat(9)}'\n`;
  expect(await faults({ "app.py": code, "tests/helpers.py": code + key })).toEqual([
    "app.py:2 security/hardcoded-secret",
    "app.py:3 security/weak-hash",
    "app.py:4 security/fixed-temp-path",
    "tests/helpers.py:5 security/hardcoded-secret",
  ]);
});

test("a folder that pytest is sent to holds tests, whatever its name", async () => {
  const secret = "password = 'hunter2'\n";
  const files = {
    "pytest.ini": "[pytest]\ntestpaths = t/unit shop",
    "t/unit/test_a.py": "",
    "t/unit/keys/__init__.py": secret,
    "shop/db.py": secret,
    "shop/test_db.py": "",
  };
  expect(await faults(files)).toEqual(["shop/db.py:1 security/hardcoded-secret"]);
});

test("the config of a ruff that isort has replaced does not decide the order", async () => {
  const hooks = (id) => `repos:\n  - repo: local\n    hooks: [{ id: ${id} }]\n`;
  const files = {
    "pyproject.toml": '[tool.isort]\nprofile = "black"\n[tool.ruff.lint]\nselect = ["I"]',
    "a.py": "from os import sep\nfrom sys import argv\nimport re\nprint(sep, argv, re)\n",
    "b.py":
      "from os import name\nfrom os import path as p\nfrom os import sep\n\nprint(name, p, sep)\n",
  };
  const [a, b] = ["a.py:3", "b.py:1"].map((at) => `${at} import-order/unsorted-imports`);
  expect(await faults({ ...files, ".pre-commit-config.yaml": hooks("isort") })).toEqual([a]);
  expect(await faults({ ...files, ".pre-commit-config.yaml": hooks("ruff") })).toEqual([a, b]);
});

test("a session that only an annotation shows is a note where others have a timeout", async () => {
  const send = "import requests\ndef send(s: requests.Session):\n    s.get('u')\n";
  const timed = "def prepare(s, adapter):\n    s.mount('https://', adapter(timeout=5))\n";
  expect(await faults({ "a.py": send })).toEqual(["a.py:3 security/request-without-timeout"]);
  expect(await faults({ "a.py": send, "b.py": timed })).toEqual([]);
});

test("a name for what a user does holds no password, unless the value looks like one", async () => {
  const code = "RESET_PASSWORD = 'accounts:reset'\nRESET_PASSWORD = 'hunter2'\n";
  expect(await faults({ "a.py": code })).toEqual(["a.py:2 security/hardcoded-secret"]);
});

test("a default of None is no fault where the project's mypy allows it", async () => {
  const code = "def f(a: int = None): ...\n";
  const files = {
    "a.py": code,
    "lax/a.py": code,
    "lax/mypy.ini": "[mypy]\nstrict_optional = False",
  };
  expect(await faults(files)).toEqual(["a.py:1 typing/implicit-optional"]);
});

test("an error that the project's linter ignores is a note, unless it is one of security", async () => {
  const files = {
    "a.py": "eval(input())\nprint(given)  # \u202e\n",
    ".flake8": "[flake8]\nignore = F821, S307, S102, PL",
  };
  expect(await faults(files)).toEqual([
    "a.py:1 security/code-injection",
    "a.py:2 security/bidirectional-control",
  ]);
});

test("a metaclass anywhere in the project may give names to a subclass's body", async () => {
  const files = {
    "a.py": "from base import Job\nclass A(Job):\n    size = required\n",
    "base.py": "class Job: ...",
  };
  expect(await faults(files)).toEqual(["a.py:3 anti-patterns/undefined-name"]);
  const meta = "class Meta(type):\n    def __prepare__(name, bases): ...\n";
  expect(await faults({ ...files, "meta.py": meta })).toEqual([]);
});

test("a table of plain words holds no secret, though a key ends like one", async () => {
  const code = "pages = {'change-password': 'account'}\nlogin = {'db-password': 'hunter2'}\n";
  expect(await faults({ "a.py": code })).toEqual(["a.py:2 security/hardcoded-secret"]);
});

test("what is deliberate or harmless is at most a note", async () => {
  const files = {
    "shop/__init__.py": "",
    "shop/signals.py": "",
    "shop/__main__.py": "import signals\nready = True\n",
    "shop/apps.py": "from shop import signals\nready = True\n",
    "shop/text.py": "from json import dumps, loads\nWIDTH = 8\n",
    "shop/keys.py": "import hashlib\ndef etag(id: str):\n    return hashlib.md5(id).hexdigest()\n",
    "shop/client.py":
      "import ssl\ndef context(verify):\n    if not verify:\n        return ssl._create_unverified_context()\n",
    "main.py": "from shop.text import loads\ndef f(list: str):\n    return list(loads(list))\n",
    "test_shop.py": "from helpers import basket\ndef test_it(basket): ...\n",
  };
  expect(await faults(files)).toEqual([
    "main.py:2 anti-patterns/shadowed-builtin",
    "shop/text.py:1 anti-patterns/unused-import",
  ]);
});

test("adk judges the functions that another file registers, and no others", async () => {
  const files = {
    "app/__init__.py": "",
    "app/tools.py": "def weather(city) -> dict: ...\ndef parse(text): ...\n",
    "app/agent.py":
      "from google.adk import Agent\nfrom . import tools\nAgent(tools=[tools.weather])\n",
    "deploy.py": "def deploy(region='us'): ...\n",
  };
  expect(await faults(files, "--profile=adk-tool")).toEqual([
    "app/tools.py:1 adk/missing-annotation",
  ]);
});

test("a package's own typing.py is fixed like any other module", async () => {
  const files = {
    "shop/__init__.py": "from typing import List\nrows = List\n",
    "shop/typing.py": "from typing import List\nrows: List[int] = []\n",
  };
  expect(await faults(files, "--fix")).toEqual([]);
});

test("each of CPython's names for UTF-8 is known", async () => {
  const names = ["utf", "U8", "utf8_ucs2", "cp65001"];
  const files = names.map((name) => [`${name}.py`, `# coding: ${name}\nname = "é"\n`]);
  expect(await faults(Object.fromEntries(files))).toEqual([]);
});

test("an import that a star importer uses is no fault", async () => {
  const files = {
    "a.py": "import os\nimport re\n",
    "b.py": "from a import *  # noqa\nprint(os)\n",
  };
  expect(await faults(files)).toEqual(["a.py:2 anti-patterns/unused-import"]);
});

test("--fix counts each finding that it mends, though one fix mends several", async () => {
  const code = "from typing import List\n\n\ndef f(a: List[int], b: List[str]): ...\n";
  using folder = tempFolder({ "a.py": code });
  const check = async (...flags) =>
    (await runPyvet(["check", ...flags], { cwd: folder.path })).stdout;
  expect(await check()).toContain("--fix would fix up to 2.");
  expect(await check("--fix")).toContain("Fixed 2.");
});
