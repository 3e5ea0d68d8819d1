import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { byFolder } from "../repository/by-folder.js";
import type { Folders } from "../repository/folders.js";
import { readCommands } from "./sorter-commands.js";
import { readHooks } from "./sorter-hooks.js";
import type { SorterName, SorterRun } from "./sorter-run.js";

/** How a project runs its sorter on some files. */
export interface Reach {
  /** What its flags set. Undefined if it is run on none of the files, or pyvet cannot tell how. */
  readonly settings: SorterRun["settings"];
  /** The files that it is not run on. */
  readonly skipped: readonly string[];
  /** Whether it is ruff, and the project is seen to run only isort. */
  readonly isReplaced?: boolean;
}

/**
 * Returns a look-up of how the sorter whose config lies in `folder` is run on some files.
 * A sorter that nothing is seen to run is taken to be run on all, unless it is replaced.
 */
export function createReachFinder(
  folders: Folders,
): (tool: SorterName, folder: string, files: readonly string[]) => Reach {
  const finderFor = (tool: SorterName): ((folder: string) => readonly SorterRun[]) => {
    const runsFor: (folder: string) => readonly SorterRun[] = byFolder((folder) => {
      const own = [...readHooks(folder, tool, folders), ...readCommands(folder, tool, folders)];
      const isTop = dirname(folder) === folder || existsSync(join(folder, ".git"));
      return isTop ? own : [...own, ...runsFor(dirname(folder))];
    });
    return runsFor;
  };
  const finders = { ruff: finderFor("ruff"), isort: finderFor("isort") };
  return (tool, folder, files) => {
    const all = finders[tool](folder);
    if (all.length === 0 && finders.isort(folder).length > 0)
      return { settings: undefined, skipped: [], isReplaced: true };
    if (all.length === 0) return { settings: {}, skipped: [] };
    const runs = all.filter(({ covers }) => files.some(covers));
    if (runs.length === 0 || runs.some(({ settings }) => !settings)) {
      return { settings: undefined, skipped: [] };
    }
    return {
      settings: Object.assign({}, ...runs.map(({ settings }) => settings)),
      skipped: files.filter((file) => !runs.some(({ covers }) => covers(file))),
    };
  };
}
