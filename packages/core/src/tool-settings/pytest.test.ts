import { tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { createFactFinder } from "../repository/project-facts.js";

function isTest(files, toolSettings = true) {
  using folder = tempFolder({ "setup.py": "", "t/keys/__init__.py": "", ...files });
  return createFactFinder(folder.path, { toolSettings })(folder.file("t/keys")).isTest ?? false;
}

const config = { "pytest.ini": "[pytest]\ntestpaths =\n  docs\n  t" };
const tests = (folder) =>
  Object.fromEntries([..."abcd"].map((name) => [`${folder}/test_${name}.py`, ""]));

test.each([
  config,
  { "pyproject.toml": '[tool.pytest.ini_options]\ntestpaths = "t/"' },
  { "pyproject.toml": '[tool.pytest]\ntestpaths = ["./t"]' },
  { "pytest.toml": '[pytest]\ntestpaths = ["t"]' },
  { "tox.ini": "[pytest]\ntestpaths = t" },
  { "setup.cfg": "[tool:pytest]\ntestpaths = t" },
])("%j names a suite", (files) => {
  const project = { ...files, ...tests("t"), "t/keys/make.py": "" };
  expect([isTest(project), isTest(project, false)]).toEqual([true, false]);
});

test.each([
  ["no config names it", tests("t")],
  ["it has code at its top", { ...config, ...tests("t"), "t/app.py": "" }],
  ["its __init__.py has code", { ...config, ...tests("t"), "t/__init__.py": "import os" }],
  ["its tests have a folder", { ...config, ...tests("t/tests"), "t/keys/a.py": "" }],
  ["its tests lie beside code", { ...config, "t/keys/a.py": "", "t/keys/a_test.py": "" }],
  ["it has only a conftest.py", { ...config, "t/conftest.py": "" }],
])("a folder is no suite if %s", (_, files) => {
  expect(isTest(files)).toBe(false);
});
