import { createRequire } from "node:module";
import { join } from "node:path";
import { compileLinear } from "../regex/linear-regex.js";
import type { Folders } from "../repository/folders.js";
import { portablePath } from "../repository/paths.js";
import { type Table, tableOf } from "./settings-files.js";
import { type SorterRun, settingsOfFlags, wordsOf } from "./sorter-run.js";
import type { ToolName } from "./types.js";

const hookIds = { isort: /^isort/, ruff: /^ruff(?!.format)/, flake8: /^flake8/ };

/** The hooks that run a tool, in a folder's config for pre-commit. */
export function readHooks(folder: string, tool: ToolName, folders: Folders): SorterRun[] {
  const text = folders.read(join(folder, ".pre-commit-config.yaml"));
  const config = text.includes(tool) ? parse(text.replace(/\r\n?/g, "\n")) : undefined;
  if (!config) return [];
  const hooks = tablesOf(config.repos).flatMap((repo) => tablesOf(repo.hooks));
  return hooks
    .filter(({ id }) => typeof id === "string" && hookIds[tool].test(id))
    .map((hook) => {
      const given = [hook.entry, hook.args].flat().filter((word) => typeof word === "string");
      const words = wordsOf(given.join(" "));
      const filters = [config, hook].map(fileFilter);
      return {
        settings: settingsOfFlags(tool, words.slice(words.indexOf(tool) + 1)),
        words,
        covers: (path) => filters.every((takes) => takes(portablePath(folder, path))),
      };
    });
}

function parse(text: string): Table | undefined {
  const yaml: typeof import("yaml") = createRequire(import.meta.url)("yaml");
  try {
    return tableOf(yaml.parse(text, { logLevel: "error", uniqueKeys: false, merge: true }));
  } catch {
    return undefined;
  }
}

function tablesOf(list: unknown): Table[] {
  return Array.isArray(list) ? list.map(tableOf).filter((table) => table !== undefined) : [];
}

/** An expression that cannot be read may leave out any file. */
function fileFilter({ files, exclude }: Table): (path: string) => boolean {
  try {
    const [wanted, unwanted] = [files, exclude].map((source) =>
      typeof source === "string" ? compileLinear(withoutLayout(source)) : undefined,
    );
    return (path) => (wanted?.test(path) ?? true) && !unwanted?.test(path);
  } catch {
    return () => false;
  }
}

/** After Python's `(?x)`, spaces and comments mean nothing. */
function withoutLayout(source: string): string {
  return source.includes("(?x)") ? source.replace(/(\\.)|\(\?x\)|\s+|#.*/g, "$1") : source;
}
