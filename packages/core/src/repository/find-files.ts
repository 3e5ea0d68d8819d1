import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { fileError } from "./paths.js";
import type { FoundFile } from "./walk-folder.js";

export interface FindOptions {
  /** The folder that `exclude` starts from. */
  readonly root: string;
  readonly exclude?: readonly string[];
  /** Whether `exclude` also applies to files that are named outright. */
  readonly forceExclude?: boolean;
}

/** The absolute paths of the files to check, sorted, and each file once however it is linked. */
export async function findFiles(paths: readonly string[], options: FindOptions): Promise<string[]> {
  const { root, exclude = [], forceExclude = false } = options;
  const isExcluded =
    exclude.length > 0 ? (await import("./globs.js")).globMatcher(exclude, root) : () => false;
  const found: FoundFile[][] = [];
  for (const path of paths.map((item) => resolve(item))) {
    if (isFolder(path)) {
      const { walkFolder } = await import("./walk-folder.js");
      found.push(walkFolder(path, root).filter((file) => !isExcluded(file.path)));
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
