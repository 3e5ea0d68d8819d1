import type { ImportSorter } from "../context.js";
import type { ToolName } from "./types.js";

/** One way in which a project runs its sorter or its linter: a command, or a hook of pre-commit's. */
export interface SorterRun {
  /** What its flags set. Undefined if one may change the order in a way that pyvet does not follow. */
  readonly settings: ImportSorter["settings"] | undefined;
  /** The words after the tool's name. */
  readonly words: readonly string[];
  /** Whether it is run on a file, by its absolute path. */
  readonly covers: (path: string) => boolean;
}

/** isort's flags that only say what to print or write, or how to wrap a line. */
const harmless =
  /^--?(check(-only)?|c|diff|df|q|quiet|v|verbose|color|atomic|ac|rc|recursive|y|apply|j|jobs|filter-files|(skip-)?gitignore|py|python-version|m|multi-line|tc|trailing-comma|up|use-parentheses|fgw|force-grid-wrap|l|w|line-(length|width)|profile)$/;
/** ruff's flags that change its settings, or leave rules or files out. */
const overruling = /^--(config|isolated|(extend-)?(exclude|ignore|per-file-ignores))$/;
const configFlag = /^--(config|settings(-path|-file)?|sp)$/;
const usualConfig = /^(\.\/)?(\.|pyproject\.toml|\.?ruff\.toml|setup\.cfg|tox\.ini|\.isort\.cfg)$/;

/** What the words after a sorter's name set. `--flag=value` must have been split in two. */
export function settingsOfFlags(tool: ToolName, words: readonly string[]): SorterRun["settings"] {
  const isFollowed = (word: string, place: number): boolean =>
    !/^--?[a-z]/.test(word) ||
    (configFlag.test(word) && usualConfig.test(words[place + 1] ?? "")) ||
    (tool === "isort" ? harmless.test(word) : !overruling.test(word));
  if (!words.every(isFollowed)) return undefined;
  const profile = words.find((_, place) => words[place - 1] === "--profile");
  return profile ? { profile } : {};
}

export function wordsOf(text: string): string[] {
  return text.match(/[^\s"',=()[\]]+/g) ?? [];
}
