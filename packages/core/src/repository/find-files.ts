import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { createExcluder } from "../tool-settings/find-settings.js";
import { Folders } from "./folders.js";
import { globMatcher } from "./globs.js";
import { fileError } from "./paths.js";
import { isTestData } from "./test-files.js";
import { isVendored } from "./vendored.js";
import type { FoundFile } from "./walk-folder.js";

export interface FindOptions {
  /** The folder that `exclude` starts from. */
  readonly root: string;
  readonly exclude?: readonly string[];
  /** Whether `exclude` also applies to files that are named outright. */
  readonly forceExclude?: boolean;
  /** Whether the excludes of ruff and flake8 apply too. They do by default. */
  readonly toolSettings?: boolean | undefined;
}

/** The absolute paths of the files to check, sorted, and each file once however it is linked. */
export async function findFiles(
  paths: readonly string[],
  options: FindOptions,
  folders = new Folders(),
): Promise<string[]> {
  const { root, exclude = [], forceExclude = false, toolSettings = true } = options;
  const isListed = exclude.length > 0 ? globMatcher(exclude, root) : undefined;
  const isLinterExcluded = toolSettings ? createExcluder(folders) : undefined;
  const isExcluded = (path: string, named?: string): boolean =>
    isListed?.(path) ||
    isLinterExcluded?.(path, named) ||
    isTestData(path, named ?? root) ||
    isVendored(path, named ?? root, exclude);
  const found: FoundFile[][] = [];
  for (const path of paths.map((item) => resolve(item))) {
    if (isFolder(path)) {
      const { walkFolder } = await import("./walk-folder.js");
      found.push(walkFolder(path, root, folders).filter((file) => !isExcluded(file.path, path)));
    } else if (!forceExclude || !isExcluded(path)) {
      found.push([{ path, real: statSync(path).isFile() ? realpathSync.native(path) : path }]);
    }
  }
  const files = new Map<string, string>();
  for (const { path, real } of found.flat().sort((a, b) => (a.path < b.path ? -1 : 1))) {
    if (!files.has(real) || real === path) files.set(real, path);
  }
  return [...files.values()].sort();
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    throw fileError("read", path, error);
  }
}
