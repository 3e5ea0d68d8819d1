import { dirname, join } from "node:path";
import { byFolder } from "../repository/by-folder.js";
import type { Folders } from "../repository/folders.js";
import { readFlake8 } from "./flake8.js";
import { readIsort } from "./isort.js";
import { readMypy } from "./mypy.js";
import { readPylintConfig } from "./pylint.js";
import { readTestPaths } from "./pytest.js";
import { readRuff } from "./ruff.js";
import { toolGlob } from "./tool-glob.js";
import type { ToolSettings } from "./types.js";

/** The configs of other tools that govern a folder. */
export interface FolderSettings {
  /** ruff's or flake8's, from the nearest to that at the top of the repository. */
  readonly linters: readonly ToolSettings[];
  readonly isort: ToolSettings | undefined;
  readonly mypy: Pick<ToolSettings, "ignored"> | undefined;
  readonly pylint: Pick<ToolSettings, "ignored"> | undefined;
  /** The folders in which pytest looks for tests. */
  readonly testPaths: readonly string[];
}

/** Returns a look-up by folder, which reads each config once. */
export function createSettingsFinder(folders: Folders): (folder: string) => FolderSettings {
  const settingsOf: (folder: string) => FolderSettings = byFolder((folder) => {
    const parent = dirname(folder);
    const isTop = parent === folder || folders.has(folder, ".git");
    const above = isTop ? undefined : settingsOf(parent);
    const read = (name: string): string => folders.read(join(folder, name));
    const own = together(readRuff(folder, folders), readFlake8(folder, read)) ?? [];
    return {
      linters: [own, above?.linters ?? []].flat(),
      isort: readIsort(folder, read) ?? above?.isort,
      mypy: readMypy(read) ?? above?.mypy,
      pylint: readPylintConfig(read) ?? above?.pylint,
      testPaths: [...readTestPaths(folder, read), ...(above?.testPaths ?? [])],
    };
  });
  return settingsOf;
}

/** ruff's config governs. One of flake8 beside it may be in use or left over, so its ignores make notes. */
function together(
  ruff: ToolSettings | undefined,
  flake8: ToolSettings | undefined,
): ToolSettings | undefined {
  if (!ruff || !flake8) return ruff ?? flake8;
  // What flake8's `select` leaves out is most often left to ruff.
  const named = flake8.ignored.filter(({ asNote }) => !asNote);
  const notes = named.map((entry) => ({ ...entry, asNote: true }));
  return { ...ruff, ignored: [...ruff.ignored, ...notes] };
}

/**
 * Returns a test of whether a linter's config excludes a file. A glob that takes in `named`, the
 * folder that the user asked for, does not count.
 */
export function createExcluder(folders: Folders): (path: string, named?: string) => boolean {
  const settingsOf = createSettingsFinder(folders);
  const tests = new Map<ToolSettings, ((path: string) => boolean)[]>();
  return (path, named) =>
    settingsOf(dirname(path)).linters.some((linter) => {
      const own = tests.get(linter) ?? linter.exclude.map((glob) => toolGlob(glob, linter.folder));
      tests.set(linter, own);
      const isBelow = named !== undefined && named.length > linter.folder.length;
      return own.some((test) => test(path) && !(isBelow && test(join(named, "_"))));
    });
}
