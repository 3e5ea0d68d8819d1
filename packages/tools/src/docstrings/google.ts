import { hang, indent, indentOf, unhang } from "./indentation.js";
import {
  entriesOf,
  kindOfTitle,
  linesOf,
  proseOf,
  type Section,
  splitAtColon,
  textOf,
} from "./sections.js";
import type { DocumentedParameter, Style } from "./types.js";

export const google: Style = {
  read(lines) {
    const sections = googleSections(lines);
    return {
      ...proseOf(sections),
      parameters: linesOf(sections, "parameters").flatMap(labelled).map(readParameter),
      returns: textOf(sections, "returns"),
      raises: linesOf(sections, "raises")
        .flatMap(labelled)
        .map(([type, description]) => ({ type, description })),
    };
  },
  write: ({ parameters, returns, raises }) => [
    section(
      "Args",
      parameters.map(({ name, type, description }) =>
        hang(type ? `${name} (${type}):` : `${name}:`, description),
      ),
    ),
    section("Returns", returns ? [returns] : []),
    section(
      "Raises",
      raises.map(({ type, description }) => hang(`${type}:`, description)),
    ),
  ],
};

function section(title: string, entries: readonly string[]): string {
  return entries.length > 0 ? `${title}:\n${indent(entries.join("\n"))}` : "";
}

/** A section ends at the margin or, if its body is not indented, at a blank line. */
function googleSections(lines: readonly string[]): Section[] {
  let current: Section = { kind: undefined, lines: [] };
  const sections = [current];
  let bodyIndent: number | undefined;
  for (const line of lines) {
    const [, title = "", inline] = /^(\w[\w ]{0,20})::?(?: +(\S.*)| *)$/.exec(line) ?? [];
    const kind = kindOfTitle(title);
    // Under a heading on the very first line, a body loses its indentation as the docstring's margin.
    const isOpening = sections.length === 2 && sections[0]?.lines.length === 0;
    const hasEnded =
      bodyIndent === 0 ? !line.trim() && !isOpening : bodyIndent && indentOf(line) === 0;
    if (kind || (current.kind && hasEnded)) {
      current = { kind, lines: kind && inline ? [indent(inline)] : [] };
      sections.push(current);
      bodyIndent = inline ? 4 : undefined;
      if (kind) continue;
    }
    if (line.trim()) bodyIndent ??= indentOf(line);
    current.lines.push(line);
  }
  return sections;
}

/** Each entry's label and text. A line without a label goes on with the entry above. */
function labelled(lines: readonly string[]): [string, string][] {
  const isHead = (line: string): boolean => splitAtColon(line) !== undefined || !line.includes(" ");
  return entriesOf(lines, isHead)
    .filter(({ head }) => !/^None\.?$/.test(head))
    .map(({ head, rest }) => {
      // A long type may be wrapped.
      const wrapped = splitAtColon(head)
        ? 0
        : rest.slice(0, 3).findIndex((line) => /\):/.test(line)) + 1;
      const whole = [head, ...rest.slice(0, wrapped).map((line) => line.trim())].join(" ");
      const [label, text] = splitAtColon(whole) ?? [whole, ""];
      return [label, unhang(text, rest.slice(wrapped))];
    });
}

function readParameter([label, description]: [string, string]): DocumentedParameter {
  const open = label.endsWith(")") ? label.indexOf("(") : -1;
  if (open < 0) return { name: label, type: "", description };
  return { name: label.slice(0, open).trim(), type: label.slice(open + 1, -1).trim(), description };
}
