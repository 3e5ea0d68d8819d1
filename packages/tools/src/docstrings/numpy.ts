import { dedent, indent } from "./indentation.js";
import {
  entriesOf,
  joinReturns,
  kindOfTitle,
  linesOf,
  paragraphs,
  proseOf,
  type Section,
  splitAtColon,
  splitReturns,
} from "./sections.js";
import type { Style } from "./types.js";

export const numpy: Style = {
  read(lines) {
    const sections = numpySections(lines);
    const entries = (kind: "parameters" | "raises") =>
      linesOf(sections, kind).flatMap((own) => entriesOf(own));
    return {
      ...proseOf(sections),
      parameters: entries("parameters").map(({ head, rest }) => {
        const [name, type] = splitAtColon(head) ?? [head, ""];
        return { name, type, description: dedent(rest) };
      }),
      returns: paragraphs(linesOf(sections, "returns").map(readReturns)),
      raises: entries("raises").map(({ head, rest }) => ({
        type: head,
        description: dedent(rest),
      })),
    };
  },
  write: ({ parameters, returns, raises }) => [
    section(
      "Parameters",
      parameters.map(({ name, type, description }) =>
        entry(type ? `${name} : ${type}` : name, description),
      ),
    ),
    section("Returns", returns ? [entry(...splitReturns(returns))] : []),
    section(
      "Raises",
      raises.map(({ type, description }) => entry(type, description)),
    ),
  ],
};

function section(title: string, entries: readonly string[]): string {
  return entries.length > 0 ? [title, "-".repeat(title.length), ...entries].join("\n") : "";
}

function entry(head: string, text: string): string {
  return [head, indent(text)].filter(Boolean).join("\n");
}

function numpySections(lines: readonly string[]): Section[] {
  const sections: Section[] = [{ kind: undefined, lines: [] }];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as string;
    const isTitle =
      /^[A-Za-z][A-Za-z :]*$/.test(line) && /^[-=]{3,} *$/.test(lines[index + 1] ?? "");
    const kind = isTitle ? kindOfTitle(line.replace(":", "")) : undefined;
    if (kind || (isTitle && sections.at(-1)?.kind)) sections.push({ kind, lines: [] });
    if (kind) index++;
    else sections.at(-1)?.lines.push(line);
  }
  return sections;
}

/** Types stand at the margin, so a body that is all indented is only text. */
function readReturns(lines: readonly string[]): string {
  if (!lines.some((line) => /^\S/.test(line))) return dedent(lines);
  return entriesOf(lines)
    .map(({ head, rest }) => joinReturns(head, dedent(rest)))
    .join("\n");
}
