import { dedent, indentOf, marginOf } from "./indentation.js";
import type { DocstringInfo } from "./types.js";

export type SectionKind = "parameters" | "returns" | "raises" | "examples";

/** A section's lines, less its heading. Prose has no kind. */
export interface Section {
  readonly kind: SectionKind | undefined;
  readonly lines: string[];
}

/** One entry of a list: its first line, and those under it. */
export interface Entry {
  readonly head: string;
  readonly rest: string[];
}

const titles: [SectionKind, RegExp][] = [
  ["parameters", /^((keyword|other) )?(args|arguments|parameters|params)$|^kwargs$/i],
  ["returns", /^(return|yield)s?$/i],
  ["raises", /^(raises?|exceptions|throws)$/i],
  ["examples", /^examples?$/i],
];

export function kindOfTitle(title: string): SectionKind | undefined {
  return titles.find(([, pattern]) => pattern.test(title.trim()))?.[0];
}

/** Lines at the margin start entries, if `isHead` agrees. */
export function entriesOf(lines: readonly string[], isHead = (_: string) => true): Entry[] {
  const margin = marginOf(lines);
  const entries: Entry[] = [];
  for (const line of lines) {
    const isNew = indentOf(line) === margin && (entries.length === 0 || isHead(line.trim()));
    if (isNew && line.trim()) entries.push({ head: line.trim(), rest: [] });
    else entries.at(-1)?.rest.push(line);
  }
  return entries;
}

/** The text of all sections of a kind. */
export function textOf(sections: readonly Section[], kind: SectionKind | undefined): string {
  return paragraphs(linesOf(sections, kind).map(dedent));
}

export function linesOf(sections: readonly Section[], kind: SectionKind | undefined): string[][] {
  return sections.filter((section) => section.kind === kind).map(({ lines }) => lines);
}

export function paragraphs(texts: readonly string[]): string {
  return texts.filter(Boolean).join("\n\n");
}

/** The description, and the examples: a blank line ends one only after a doctest. */
export function proseOf(
  sections: readonly Section[],
): Pick<DocstringInfo, "description" | "examples"> {
  const examples = linesOf(sections, "examples").flatMap((lines) => {
    const found: string[] = [];
    let isOpen = false;
    for (const paragraph of dedent(lines).split(/\n{2,}/)) {
      found.push(isOpen ? `${found.pop()}\n\n${paragraph}` : paragraph);
      isOpen = !/^ *>>>/m.test(paragraph);
    }
    return found.filter(Boolean);
  });
  return { description: textOf(sections, undefined), examples };
}

/** Splits at the first colon that is in no brackets and no reST role, such as :class:`A`. */
export function splitAtColon(text: string): [string, string] | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/(?::\w{1,20}){1,2}:`[^`]*`|[()[\]{}:]/g)) {
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token)) depth--;
    else if (token === ":" && depth <= 0) {
      return [text.slice(0, index).trim(), text.slice(index + 1).trim()];
    }
  }
  return undefined;
}

/** The halves of `TYPE: text`. The type is empty if the text starts with none. */
export function splitReturns(returns: string): [type: string, text: string] {
  const [type = ""] = splitAtColon(returns) ?? [];
  const isType = /^[\w.]+(\[.*\])?( \| [\w.]+(\[.*\])?)?$/.test(type.slice(0, 200));
  const isLabel = isType && returns.startsWith(`${type}: `);
  return isLabel ? [type, returns.slice(type.length + 2)] : ["", returns];
}

export function joinReturns(type: string, text: string): string {
  return [type, text].filter(Boolean).join(": ");
}
