import type { IgnoredCodes } from "../context.js";
import { unselected } from "./ignored-codes.js";
import { iniSection, listOf, parseToml, type Table, tableOf } from "./settings-files.js";
import type { ToolSettings } from "./types.js";

/** The settings of the flake8 config in a folder, if it has one. */
export function readFlake8(
  folder: string,
  read: (name: string) => string,
): ToolSettings | undefined {
  const table =
    tomlTable(read("pyproject.toml")) ??
    ["setup.cfg", "tox.ini", ".flake8"]
      .map((name) => iniSection(read(name), ["flake8"]))
      .find(Boolean);
  if (!table) return undefined;
  const selected = listOf(table.select, table.extend_select);
  return {
    name: "flake8",
    folder,
    exclude: listOf(table.exclude, table.extend_exclude),
    ignored: [
      { codes: listOf(table.ignore, table.extend_ignore), except: selected },
      ...(table.select ? [unselected(selected)] : []),
      ...perFileIgnores(String(table.per_file_ignores ?? ""), folder),
    ],
    builtins: listOf(table.builtins),
  };
}

/** The plugin Flake8-pyproject reads this table in place of flake8's own files. */
function tomlTable(text: string): Table | undefined {
  const table = text.includes("[tool.flake8]") && tableOf(tableOf(parseToml(text)?.tool)?.flake8);
  if (!table) return undefined;
  return Object.fromEntries(
    Object.entries(table).map(([key, value]) => [key.replaceAll("-", "_"), value]),
  );
}

/** `a.py, b/*.py: F401, E7  c.py: S`, in which the codes go on until the next file's name. */
function perFileIgnores(text: string, folder: string): IgnoredCodes[] {
  const groups: { globs: string[]; codes: string[] }[] = [];
  for (const word of text.match(/[^\s,:]+/g) ?? []) {
    const group = groups.at(-1);
    if (/^[A-Z]+\d*$/.test(word)) group?.codes.push(word);
    else if (group?.codes.length === 0) group.globs.push(word);
    else groups.push({ globs: [word], codes: [] });
  }
  return groups.flatMap(({ globs, codes }) => globs.map((glob) => ({ codes, glob, folder })));
}
