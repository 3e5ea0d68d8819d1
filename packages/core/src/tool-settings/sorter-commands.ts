import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Folders } from "../repository/folders.js";
import { isInside } from "../repository/paths.js";
import { type SorterRun, settingsOfFlags, wordsOf } from "./sorter-run.js";
import type { ToolName } from "./types.js";

const taskFiles = [
  ..."Makefile justfile Justfile tox.ini tox.toml pyproject.toml noxfile.py".split(" "),
  ..."scripts/check scripts/check.sh scripts/lint scripts/lint.sh".split(" "),
];
const maxLine = 1000;
const calls = {
  flake8: /(?<![\w.-])flake8["',]*(?=\s|$)(.*)/,
  isort: /(?<![\w.-])isort["',]*(?=\s)(.*)/,
  ruff: /(?<![\w.-])ruff["',\s]+check\b(.*)/,
};
/** A line that names the tool and does not run it. */
const mention = /^[\s@-]*(#|;|name:|echo\b|\.PHONY)|\binstall\b/;
/** The lists of what to install, in tox's format and in TOML. */
const toxDependencies = /^deps\s*=.*(\r?\n[ \t].*)*/gm;
const tomlDependencies =
  /^(?!\w*(command|cmd|script))[\w-]+\s*=\s*\[(\s*(["'][^\s"']*["'],?|#.*))*/gm;

/** The commands that run a tool, in a folder's task files and GitHub workflows. */
export function readCommands(folder: string, tool: ToolName, folders: Folders): SorterRun[] {
  return [...taskFiles, ...workflowsIn(folder, folders)].flatMap((name) => {
    const text = folders.read(join(folder, name));
    if (!text.includes(tool)) return [];
    const lines = text
      .replace(name.endsWith(".toml") ? tomlDependencies : toxDependencies, "")
      .replace(/\\(\r\n?|\n)/g, " ")
      .split(/\r\n?|\n/)
      .map((line) => line.slice(0, maxLine));
    const variables = variablesOf(lines);
    return lines.flatMap((line) => {
      const rest = mention.test(line) ? undefined : calls[tool].exec(line)?.[1];
      if (rest === undefined) return [];
      const [command = ""] = rest.split(/[#;|&]/);
      return readCommand(wordsOf(expand(command, variables)), folder, tool) ?? [];
    });
  });
}

/** Whether a folder's task files, workflows and hooks run ruff's formatter, and never its linter. */
export function onlyFormats(folder: string, folders: Folders): boolean {
  const names = [...taskFiles, ...workflowsIn(folder, folders), ".pre-commit-config.yaml"];
  const text = names.map((name) => folders.read(join(folder, name))).join("\n");
  return (
    /\bruff["', -]+format\b/.test(text) && !/\bruff["', -]+(check|action)\b|id: *ruff\s/.test(text)
  );
}

function readCommand(words: string[], folder: string, tool: ToolName): SorterRun | undefined {
  const paths = words
    .filter((_, place) => !/^--(config|settings|sp)/.test(words[place - 1] ?? ""))
    .map((word) => resolve(folder, word.replace(/\/[^/]*\*.*/, "")))
    .filter((path) => isInside(folder, path) && existsSync(path));
  // isort does nothing without an argument, so this is a list of packages or of tasks.
  if (tool === "isort" && paths.length === 0 && !words.some((word) => /^[-$]/.test(word))) return;
  return {
    settings: settingsOfFlags(tool, words),
    words,
    covers: (file) => paths.length === 0 || paths.some((path) => isInside(path, file)),
  };
}

/** The variables of make and the shell that are set in one line. */
function variablesOf(lines: readonly string[]): Map<string, string> {
  const settings = lines.map((line) => /^\s*(?:export )?(\w+)\s*[:?]?=(.*)/.exec(line));
  return new Map(settings.flatMap((found) => (found ? [[found[1] ?? "", found[2] ?? ""]] : [])));
}

function expand(command: string, variables: ReadonlyMap<string, string>): string {
  return command
    .replace(/\{(toxinidir|tox_root)\}/g, ".")
    .replace(/\{posargs:([^{}]*)\}/g, "$1")
    .replace(/\$[({]?(\w+)[)}]?/g, (whole, name: string) => variables.get(name) ?? whole)
    .slice(0, maxLine);
}

export function workflowsIn(folder: string, folders: Folders): string[] {
  const workflows = join(".github", "workflows");
  return folders.readNames(join(folder, workflows)).map((name) => join(workflows, name));
}
