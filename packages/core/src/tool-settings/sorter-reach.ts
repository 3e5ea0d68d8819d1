import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { byFolder } from "../repository/by-folder.js";
import type { Folders } from "../repository/folders.js";
import { readCommands } from "./sorter-commands.js";
import { readHooks } from "./sorter-hooks.js";
import type { SorterRun } from "./sorter-run.js";
import type { ToolName, ToolSettings } from "./types.js";

/** How a project runs its sorter on some files. */
export interface Reach {
  /** What its flags set. Undefined if it is run on none of the files, or pyvet cannot tell how. */
  readonly settings: SorterRun["settings"];
  /** The files that it is not run on. */
  readonly skipped: readonly string[];
  /** Whether it is ruff, and the project is seen to run only isort. */
  readonly isReplaced?: boolean;
}

/** The ways in which a project is seen to run the tool whose config lies in a folder. */
export type RunFinder = (tool: ToolName, folder: string) => readonly SorterRun[];

export function createRunFinder(folders: Folders): RunFinder {
  const finderFor = (tool: ToolName): ((folder: string) => readonly SorterRun[]) => {
    const runsFor: (folder: string) => readonly SorterRun[] = byFolder((folder) => {
      const own = [...readHooks(folder, tool, folders), ...readCommands(folder, tool, folders)];
      const isTop = dirname(folder) === folder || existsSync(join(folder, ".git"));
      return isTop ? own : [...own, ...runsFor(dirname(folder))];
    });
    return runsFor;
  };
  const finders = {
    ruff: finderFor("ruff"),
    isort: finderFor("isort"),
    flake8: finderFor("flake8"),
  };
  return (tool, folder) => finders[tool](folder);
}

/**
 * How the sorter whose config lies in `folder` is run on some files.
 * A sorter that nothing is seen to run is taken to be run on all, unless it is replaced.
 */
export function reachOf(
  { name, folder }: Pick<ToolSettings, "name" | "folder">,
  files: readonly string[],
  runsOf: RunFinder,
): Reach {
  const all = runsOf(name, folder);
  if (all.length === 0 && runsOf("isort", folder).length > 0)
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
}
