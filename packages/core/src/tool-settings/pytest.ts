import { resolve } from "node:path";
import { iniSection, listOf, parseToml, type Table, tableOf } from "./settings-files.js";

/** The `testpaths` of the pytest config in a folder, as absolute paths. */
export function readTestPaths(folder: string, read: (name: string) => string): string[] {
  const toml = (name: string): Table | undefined => {
    const text = read(name);
    return text.includes("testpaths") ? parseToml(text) : undefined;
  };
  const shared = tableOf(tableOf(toml("pyproject.toml")?.tool)?.pytest);
  const table =
    tableOf((toml("pytest.toml") ?? toml(".pytest.toml"))?.pytest) ??
    iniSection(read("pytest.ini") || read(".pytest.ini"), ["pytest"]) ??
    tableOf(shared?.ini_options) ??
    shared ??
    iniSection(read("tox.ini"), ["pytest"]) ??
    iniSection(read("setup.cfg"), ["tool:pytest"]);
  return listOf(table?.testpaths).map((path) => resolve(folder, path));
}
