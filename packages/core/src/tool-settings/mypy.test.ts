import { expect, test } from "vitest";
import { readMypy } from "./mypy.js";

test.each([
  [{ "pyproject.toml": "[tool.mypy]\nstrict_optional = false" }, true],
  [{ "pyproject.toml": "[tool.mypy]\nimplicit_optional = true" }, true],
  [{ "setup.cfg": "[mypy]\nno_implicit_optional = False" }, true],
  [{ ".mypy.ini": "[mypy]\nno_strict_optional = yes" }, true],
  [{ "mypy.ini": "[mypy]\nno_implicit_optional = True" }, false],
  [{ "mypy.ini": "[mypy]\n[mypy-old.*]\nstrict_optional = False" }, false],
  [{ "mypy.ini": "[mypy]\n", "setup.cfg": "[mypy]\nstrict_optional = False" }, false],
  [{ "pyproject.toml": "[tool.mypy\nstrict_optional = false" }, false],
])("whether %j allows a default of None is %s", (files, allows) => {
  const ignored = readMypy((name) => files[name] ?? "")?.ignored ?? [];
  expect(ignored.filter(({ asNote }) => !asNote)).toEqual(allows ? [{ codes: ["RUF013"] }] : []);
});

test.each([
  ["repos:\n  - hooks:\n      - id: mypy", true],
  ["repos:\n  - hooks:\n      # - id: mypy", false],
])("whether the hooks %j leave hints to a type checker is %s", (hooks, leaves) => {
  const settings = readMypy((name) => (name === ".pre-commit-config.yaml" ? hooks : ""));
  expect(settings !== undefined).toBe(leaves);
});
