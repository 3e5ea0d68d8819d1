import { relative } from "node:path";
import { tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { definePack } from "../pack/define-pack.js";
import { findFiles } from "../repository/find-files.js";
import { createFactFinder } from "../repository/project-facts.js";
import { defineRule } from "../rule/define-rule.js";
import { createValidator } from "../validator/create-validator.js";

const always = (id, more) =>
  defineRule({ id, message: "m", check: ({ report }) => report({ start: 0, end: 1 }), ...more });
const pack = definePack({
  name: "t",
  rules: [
    always("grave", { severity: "error", codes: { ruff: ["S608"] }, inTests: "info" }),
    always("mild", {
      severity: "warning",
      codes: { ruff: ["F401", "unused-import"], pylint: ["W0611", "unused-import"] },
    }),
    always("simple", { severity: "warning", codes: { ruff: ["SIM101"] }, inTests: "off" }),
  ],
});

async function found(files, file, { toolSettings, ...options } = {}) {
  using folder = tempFolder(files);
  const path = folder.file(file);
  const context = createFactFinder(folder.path, { toolSettings })(
    path.replace(/[^/]*$/, "").slice(0, -1),
  );
  const validator = await createValidator({ packs: [pack], ...options });
  const { diagnostics } = validator.check("x", { file: path, context });
  return diagnostics.map(({ rule, severity }) => `${rule.slice(2)}:${severity[0]}`).join(" ");
}

const all = "grave:e mild:w simple:w";
const perFile = { "ruff.toml": '[lint.per-file-ignores]\n"tools/*.py" = ["S"]\n"api.py" = ["F4"]' };
const linted = (command) => ({
  ".flake8": "[flake8]",
  Makefile: `lint:\n\t${command}`,
  "src/a.py": "",
});
const hook = "exclude: ^old/\nrepos: [{ hooks: [{ id: ruff-check }] }]";

test.each([
  [perFile, "tools/deep/a.py", "mild:w simple:w"],
  [perFile, "shop/api.py", "grave:e simple:w"],
  [perFile, "shop/a.py", all],
  [{ "ruff.toml": 'per-file-ignores = { "**old/**" = ["ALL"] }' }, "shop/old/a.py", ""],
  [{ "ruff.toml": 'per-file-ignores = { "!src/**" = ["ALL"] }' }, "a.py", ""],
  [{ "ruff.toml": 'per-file-ignores = { "!src/**" = ["ALL"] }' }, "src/a.py", all],
  [{ "ruff.toml": 'lint.ignore = ["ALL"]\nlint.select = ["F"]' }, "a.py", "grave:e mild:w"],
  [
    { "a.toml": 'ignore = ["F"]', "b/ruff.toml": 'extend = "../a.toml"' },
    "b/a.py",
    "grave:e simple:w",
  ],
  [{ ...perFile, "tools/ruff.toml": 'extend = "../ruff.toml"' }, "tools/a.py", "mild:w simple:w"],
  [{ ...perFile, "shop/ruff.toml": 'extend = "../ruff.toml"' }, "shop/tools/a.py", all],
  [{ "ruff.toml": 'ignore = ["F"]', "b/pyproject.toml": "[tool.ruff]" }, "b/a.py", all],
  [{ "ruff.toml": 'extend = "ruff.toml"\nignore = 3\nper-file-ignores = [1]' }, "a.py", all],
  [{ "ruff.toml": "ignore = [" }, "a.py", all],
  [{ "pyproject.toml": '[tool.flake8]\nextend-ignore = ["F401"]' }, "a.py", "grave:e simple:w"],
  [
    { "pyproject.toml": '[tool.flake8]\nper-file-ignores = ["b.py:F401", "a.py:S6,SIM"]' },
    "a.py",
    "mild:w",
  ],
  ...[
    {
      ".pylintrc": "[MAIN]\njobs=2\n[MESSAGES CONTROL]\ndisable=\n  fixme, # why\n  unused-import",
    },
    { "setup.cfg": "[pylint.messages control]\ndisable = W0611" },
    { "pyproject.toml": '[tool.pylint."MESSAGES CONTROL"]\ndisable = "fixme,unused-import"' },
    { "pyproject.toml": '[tool.pylint]\ndisable = ["W0611"]' },
  ].map((files) => [files, "shop/a.py", "grave:e mild:i simple:w"]),
  [{ pylintrc: "[MAIN]\ndisable = all, W, S608" }, "a.py", all],
  [{ pylintrc: "[MAIN]", "tox.ini": "[pylint]\ndisable = W0611" }, "a.py", all],
  [{ "setup.cfg": "[other]\ndisable = W0611" }, "a.py", all],
  [{ "ruff.toml": 'ignore = ["W"]' }, "a.py", all],
  ...[
    { "ruff.toml": 'lint.select = ["I", "FA"]' },
    { "ruff.toml": 'lint.select = ["E9", "F63", "F82"]' },
    { "ruff.toml": "lint.select = []" },
    { ".flake8": "[flake8]\nselect = E, W" },
  ].map((files) => [files, "a.py", "grave:e mild:i simple:w"]),
  ...[
    ...["ALL", "F", "F4", "F401", "unused-import", "correctness"].map((selector) => ({
      "ruff.toml": `lint.select = ["${selector}"]`,
    })),
    { "ruff.toml": 'lint.extend-select = ["I"]' },
    { "ruff.toml": 'lint.select = ["I"]\nlint.extend-select = ["F"]' },
    { "ruff.toml": 'lint.select = ["F"]', ".flake8": "[flake8]\nselect = DAR" },
    { ".flake8": "[flake8]\nextend-select = B950" },
  ].map((files) => [files, "a.py", all]),
  ...[
    [{ "pyproject.toml": 'dev = ["pytest>=8", "flake8", "tox"]' }, "grave:e mild:i simple:i"],
    [{ "pyproject.toml": 'dev = [\n  # Lint\n  "flake8",\n]' }, "grave:e mild:i simple:i"],
    [{ "tox.ini": "[testenv]\ndeps =\n  flake8\ncommands = pytest" }, "grave:e mild:i simple:i"],
    [{ "tox.ini": "[testenv]\ndeps =\n  flake8\ncommands = flake8" }, all],
    [{ "pyproject.toml": 'commands = ["flake8", "."]' }, all],
    [{ "pyproject.toml": 'lint = ["black .", "flake8 ."]' }, all],
  ].map(([files, left]) => [{ ...linted("flake8 src"), ...files }, "a.py", left]),
  [
    { "ruff.toml": "line-length = 99", ".flake8": "[flake8]\nignore = F401" },
    "a.py",
    "grave:e mild:i simple:w",
  ],
  [
    { ".flake8": "[flake8]\r\nper-file-ignores =\r\n  a.py, b.py: F401,\r\n  S608 # why\r\n" },
    "b.py",
    "simple:w",
  ],
  [{ "tox.ini": "[flake8]\nextend-ignore = E203, SIM" }, "a.py", "grave:e mild:w"],
  [{ "ruff.toml": 'include = ["src/*.py"]' }, "docs/a.py", "grave:e mild:i simple:i"],
  [{ "ruff.toml": 'include = ["src/*.py"]' }, "src/deep/a.py", all],
  [{ "ruff.toml": 'include = ["*.py"]', "a.py": "", "b.ipynb": "" }, "a.py", all],
  [
    { "ruff.toml": 'include = ["*.py"]', "a.py": "", "b.ipynb": "" },
    "b.ipynb",
    "grave:e mild:i simple:i",
  ],
  [{ "ruff.toml": 'include = ["src/*.py"]\nextend-include = ["*.py"]' }, "a.py", all],
  [linted("flake8 src"), "src/a.py", all],
  [{ Makefile: "lint:\n\tflake8 --ignore=E501,F401,S608 ." }, "a.py", "grave:e mild:i simple:w"],
  [{ "tox.ini": "commands = ruff check --extend-ignore SIM" }, "a.py", "grave:e mild:w simple:i"],
  [
    { ".pre-commit-config.yaml": 'repos: [{ hooks: [{ id: flake8, args: ["--ignore=F4"] }] }]' },
    "a.py",
    "grave:e mild:i simple:w",
  ],
  [{ Makefile: "lint:\n\tflake8 --ignore=F401 tests\n\tflake8 ." }, "a.py", all],
  [linted("flake8 src"), "a.py", "grave:e mild:i simple:i"],
  [linted("flake8 src\n\tflake8"), "a.py", all],
  [
    { "ruff.toml": "fix = true", ".pre-commit-config.yaml": hook },
    "old/a.py",
    "grave:e mild:i simple:i",
  ],
  [{ "ruff.toml": "fix = true", ".pre-commit-config.yaml": hook }, "a.py", all],
  [{}, "tests/unit/helpers.py", "grave:i mild:w"],
  [{}, "shop/test_cart.py", "grave:i mild:w"],
  [{ "test/shop/setup.py": "" }, "test/shop/latest.py", all],
])("with %j, %s has: %s", async (files, file, expected) => {
  expect(await found(files, file)).toBe(expected);
});

test("a severity that is set, toolSettings and a profile for runs each overrule the project", async () => {
  const files = { "ruff.toml": 'per-file-ignores = { "*" = ["ALL"] }' };
  const rules = { "t/simple": "warning" };
  expect(await found(files, "test_a.py", { rules })).toBe("simple:w");
  expect(await found(files, "a.py", { toolSettings: false })).toBe(all);
  expect(await found(files, "test_a.py", { profile: "analysis" })).toBe(all);
});

test("the paths of a config that is extended start from its own folder", async () => {
  using folder = tempFolder({
    "ruff.toml": 'src = ["lib"]\nextend-exclude = ["jobs/old.py", "./made"]',
    "lib/shop/__init__.py": "",
    "jobs/ruff.toml": 'extend = "../ruff.toml"',
    "jobs/old.py": "",
    "jobs/made/new.py": "",
  });
  const { importSorter } = createFactFinder(folder.path)(folder.file("jobs"));
  expect(importSorter.firstParty).toEqual(["shop"]);
  const files = await findFiles([folder.file("jobs")], { root: folder.path });
  expect(files.map((file) => relative(folder.path, file))).toEqual(["jobs/made/new.py"]);
});

test("what a linter excludes, and a test's data, is skipped unless it is named", async () => {
  using folder = tempFolder({
    "pyproject.toml": '[tool.ruff]\nextend-exclude = ["legacy", "*_pb2.py"]',
    "legacy/ruff.toml": "",
    ...Object.fromEntries(
      `a.py a_pb2.py legacy/b.py legacy/b_pb2.py data/c.py tests/data/broken.py tests/apps/files/e.py tests/fixtures/f.ipynb
      tests/data/test_load.py tests/fixtures/__init__.py shop/testdata/d.py`
        .split(/\s+/)
        .map((name) => [name, ""]),
    ),
  });
  const find = async (path, options) =>
    (await findFiles([folder.file(path)], { root: folder.path, ...options }))
      .map((file) => relative(folder.path, file))
      .join(" ");
  expect(await find(".")).toBe("a.py data/c.py tests/data/test_load.py tests/fixtures/__init__.py");
  expect(await find(".", { toolSettings: false })).toContain("legacy/b_pb2.py");
  expect(await find("legacy")).toBe("legacy/b.py");
  expect(await find("shop/testdata")).toBe("shop/testdata/d.py");
  expect(await find("a_pb2.py")).toBe("a_pb2.py");
  expect(await find("a_pb2.py", { forceExclude: true })).toBe("");
});
