import type { IgnoredCodes, ImportSorter } from "../context.js";

export type ToolName = "ruff" | "isort" | "flake8";

/** What one tool's config says that bears on a check. */
export interface ToolSettings {
  readonly name: ToolName;
  /** The folder of the config, from which its paths start. */
  readonly folder: string;
  /** Left out, it reads every file that is not excluded. */
  readonly include?: readonly string[] | undefined;
  readonly exclude: readonly string[];
  readonly ignored: readonly IgnoredCodes[];
  readonly builtins: readonly string[];
  readonly sorter?: Omit<ImportSorter, "firstParty"> & {
    /** The absolute paths of the folders that hold the project's own modules. */
    readonly sources: readonly string[];
  };
}
