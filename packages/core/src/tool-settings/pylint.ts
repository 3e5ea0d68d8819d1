import { iniSection, listOf, parseToml, type Table, tableOf } from "./settings-files.js";
import type { ToolSettings } from "./types.js";

/** In pylint's own order. */
const configs =
  "pylintrc pylintrc.toml .pylintrc .pylintrc.toml pyproject.toml setup.cfg tox.ini".split(" ");

/** pylint takes an option from any of its sections, whatever the rest of the section's name. */
function sectionsOf(name: string, text: string): Table[] {
  if (name.endsWith(".toml")) {
    const table = text.includes("pylint") && tableOf(tableOf(parseToml(text)?.tool)?.pylint);
    return table
      ? [table, ...Object.values(table).flatMap<Table>((one) => tableOf(one) ?? [])]
      : [];
  }
  return (text.match(/(?<=^\[).+?(?=\])/gm) ?? [])
    .filter((header) => name.endsWith("rc") || header.startsWith("pylint"))
    .flatMap<Table>((header) => iniSection(text, [header]) ?? []);
}

/**
 * The messages that a folder's pylint config disables. They become notes and are not dropped,
 * since a project also disables those that it has another linter for.
 */
export function readPylintConfig(
  read: (name: string) => string,
): Pick<ToolSettings, "ignored"> | undefined {
  const sections = configs.map((name) => sectionsOf(name, read(name))).find(({ length }) => length);
  if (!sections) return undefined;
  // `all` and a category's letter come before a list of what to enable, and reject nothing by name.
  const codes = listOf(...sections.map(({ disable }) => disable)).filter((code) =>
    /\d|-/.test(code),
  );
  return { ignored: [{ tool: "pylint", codes, asNote: true }] };
}
