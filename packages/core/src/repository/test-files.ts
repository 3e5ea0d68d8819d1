import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { upward } from "./paths.js";

const testFolder = /^(tests?|testing|testsuites?|(unit|self)tests|tests?[_-].*|.*[_-]tests)$/i;
const dataFolder = /^(data|cases|fixtures|inputs?|resources|samples|snapshots)$/;
const testDataFolder = /^test[_-]?(data|files)$/;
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

/** Whether a file under `top` is there for tests to read, and so may be wrong on purpose. */
export function isTestData(path: string, top: string): boolean {
  if (!path.startsWith(top) || !path.includes("test") || !inDataFolder.test(path)) return false;
  const folders = upward(dirname(path)).filter(({ length }) => length >= top.length);
  const isData = (folder: string, index: number): boolean =>
    testDataFolder.test(basename(folder)) ||
    (dataFolder.test(basename(folder)) &&
      folders.slice(index + 1).some((above) => /^tests?$/.test(basename(above))) &&
      !isTestName(path) &&
      !existsSync(join(folder, "__init__.py")));
  return folders.slice(0, -1).some(isData);
}
