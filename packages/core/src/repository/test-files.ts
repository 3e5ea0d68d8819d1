import { type Dirent, existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readSmall } from "../tool-settings/settings-files.js";
import { upward } from "./paths.js";

const testFolder = /^(tests?|testing|testsuites?|(unit|self)tests|tests?[_-].*|.*[_-]tests)$/i;
const dataFolder = /^(data|cases|files|fixtures|inputs?|resources|samples|snapshots)$/;
const testDataFolder = /^test[_-]?(data|files)$/;
/** Code with a test beside each module has a share of a half. */
const LEAST_SHARE_OF_TESTS = 0.75;
/** A quick test, which every path with one of those folders passes. */
const inDataFolder = new RegExp(
  `(${[dataFolder, testDataFolder].map(({ source }) => source.slice(1, -1)).join("|")})[/\\\\]`,
);

/** Whether pytest, unittest or Django would take a file of this name for tests. */
export function isTestName(file: string): boolean {
  return /(^|[/\\])(test_[^/\\]*|[^/\\]*_test|tests|conftest)\.(py|ipynb)$/.test(file);
}

export function isTestFolder(folder: string): boolean {
  return testFolder.test(basename(folder));
}

/**
 * Whether a folder in which pytest looks holds only tests and their helpers. Many projects also send
 * pytest to their own code, for its doctests or the tests beside it.
 */
export function isSuite(top: string, entriesOf: (folder: string) => readonly Dirent[]): boolean {
  const modulesIn = (folder: string): string[] =>
    entriesOf(folder)
      .map(({ name }) => name)
      .filter((name) => name.endsWith(".py") && name !== "__init__.py");
  const modulesUnder = (folder: string): string[] => [
    ...modulesIn(folder),
    ...entriesOf(folder)
      .filter(
        (entry) => entry.isDirectory() && /^\w+$/.test(entry.name) && !isTestFolder(entry.name),
      )
      .flatMap(({ name }) => modulesUnder(join(folder, name))),
  ];
  const hasCode = /^\s*(def|class|from|import)\b/m.test(readSmall(join(top, "__init__.py")));
  if (hasCode || !modulesIn(top).every(isTestName)) return false;
  const modules = modulesUnder(top).filter((name) => name !== "conftest.py");
  return modules.filter(isTestName).length > modules.length * LEAST_SHARE_OF_TESTS;
}

/** Whether a file under `top` is there for tests to read, and so may be wrong on purpose. */
export function isTestData(path: string, top: string): boolean {
  if (!path.startsWith(top) || !path.includes("test") || !inDataFolder.test(path)) return false;
  const folders = upward(dirname(path)).filter(({ length }) => length >= top.length);
  const isData = (folder: string, index: number): boolean =>
    testDataFolder.test(basename(folder)) ||
    (dataFolder.test(basename(folder)) &&
      folders.slice(index + 1).some((above) => /^tests?$/.test(basename(above))) &&
      !isTestName(path) &&
      (path.endsWith(".ipynb") || !existsSync(join(folder, "__init__.py"))));
  return folders.slice(0, -1).some(isData);
}
