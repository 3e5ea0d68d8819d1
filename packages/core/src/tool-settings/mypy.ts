import { iniSection, parseToml, tableOf } from "./settings-files.js";
import type { ToolSettings } from "./types.js";

/** A type checker reports these itself wherever the project wants them, so what remains is left on purpose. */
const left = { codes: ["RUF013", "F722"], asNote: true };
const otherChecker = /^\[tool\.((based)?pyright|ty|pyrefly)[\].]/m;
const hook = /^[^#\n]*\bid: *(mypy|pyright)\b/m;

/** What the config of mypy or another type checker allows, as ruff's codes, if a folder has one. */
export function readMypy(
  read: (name: string) => string,
): Pick<ToolSettings, "ignored"> | undefined {
  const pyproject = read("pyproject.toml");
  const table =
    iniSection(read("mypy.ini"), ["mypy"]) ??
    iniSection(read(".mypy.ini"), ["mypy"]) ??
    (pyproject.includes("mypy") ? tableOf(tableOf(parseToml(pyproject)?.tool)?.mypy) : undefined) ??
    iniSection(read("setup.cfg"), ["mypy"]);
  const isChecked = otherChecker.test(pyproject) || hook.test(read(".pre-commit-config.yaml"));
  if (!table) return isChecked ? { ignored: [left] } : undefined;
  const isOn = (key: string): boolean => /^(true|yes|on|1)$/i.test(String(table[key]));
  const isOff = (key: string): boolean => /^(false|no|off|0)$/i.test(String(table[key]));
  const allowsNone =
    ["implicit_optional", "no_strict_optional"].some(isOn) ||
    ["no_implicit_optional", "strict_optional"].some(isOff);
  return { ignored: allowsNone ? [{ codes: ["RUF013"] }, left] : [left] };
}
