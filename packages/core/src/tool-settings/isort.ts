import { resolve } from "node:path";
import { iniSection, listOf, parseToml, tableOf } from "./settings-files.js";
import { sorterSettings } from "./sorter-settings.js";
import type { ToolSettings } from "./types.js";

/** Whether the project has taken up another sorter, and no longer installs or runs isort. */
function isLeftOver(read: (name: string) => string): boolean {
  const tools = ["pyproject.toml", ".pre-commit-config.yaml", "tox.ini", "noxfile.py", "Makefile"]
    .flatMap((name) => read(name).split("\n"))
    .filter((line) => !/^\s*[[#]/.test(line));
  const names = (tool: string): boolean => tools.some((line) => line.includes(tool));
  return ["ruff", "usort", "ufmt", "reorder-python-imports"].some(names) && !names("isort");
}

/** The settings of the isort config in a folder, if it has one. */
export function readIsort(
  folder: string,
  read: (name: string) => string,
): ToolSettings | undefined {
  const pyproject = read("pyproject.toml");
  const table =
    iniSection(read(".isort.cfg"), ["settings", "isort"]) ??
    (pyproject.includes("isort")
      ? tableOf(tableOf(parseToml(pyproject)?.tool)?.isort)
      : undefined) ??
    iniSection(`${read("setup.cfg")}\n${read("tox.ini")}`, ["isort", "tool:isort"]);
  if (!table) return undefined;
  const settings = sorterSettings(table);
  const { skip, extend_skip, skip_glob, extend_skip_glob, src_paths = [".", "src"] } = settings;
  const skipped = listOf(skip, extend_skip, skip_glob, extend_skip_glob);
  return {
    name: "isort",
    folder,
    exclude: [],
    ignored: skipped.map((glob) => ({ codes: ["I"], glob, folder })),
    builtins: [],
    sorter: {
      name: "isort",
      isAskedFor: !isLeftOver(read),
      sources: listOf(src_paths).map((path) => resolve(folder, path)),
      settings,
    },
  };
}
