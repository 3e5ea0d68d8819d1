import { ToolError } from "../tool-error.js";
import { extractDocstringInfo, styleNamed } from "./extract.js";
import { cleanDocstring } from "./indentation.js";
import { paragraphs } from "./sections.js";
import type { DocumentedError, DocumentedParameter } from "./types.js";

/** A docstring's text, without quotes, from which `extractDocstringInfo` reads the same parts. */
export function formatDocstring(
  description: string,
  parameters: readonly (Partial<DocumentedParameter> & { name: string })[],
  returnDescription: string,
  style: string,
  raises: readonly (Partial<DocumentedError> & { type: string })[] = [],
): string {
  const { write } = styleNamed(style);
  const parts = {
    description: tidy(description),
    parameters: parameters.map(({ name, type = "", description = "" }) => ({
      name: oneLine(name),
      type: oneLine(type),
      description: tidy(description),
    })),
    returns: tidy(returnDescription),
    raises: raises.map(({ type, description = "" }) => ({
      type: oneLine(type),
      description: tidy(description),
    })),
  };
  const body = paragraphs([parts.description, ...write(parts)]);
  // Readers strip the margin of all lines but the first, so one that has a margin starts below.
  const text = cleanDocstring(body) === body || !/\n/.test(body) ? body : `\n${body}`;
  const read = extractDocstringInfo(text, style);
  for (const key of Object.keys(parts) as (keyof typeof parts)[]) {
    if (words(read[key]) === words(parts[key])) continue;
    throw new ToolError(
      `The ${key} would be misread in this style. Keep section headings out of the text, and give each name and type without a colon.`,
    );
  }
  return text;
}

function tidy(text: string): string {
  return text.trim().replace(/\r\n?/g, "\n");
}

function oneLine(text: string): string {
  return text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .join(" ")
    .trim();
}

function words(part: unknown): string {
  return JSON.stringify(part, (_, value) =>
    typeof value === "string" ? value.replace(/\s+/g, " ") : value,
  );
}
