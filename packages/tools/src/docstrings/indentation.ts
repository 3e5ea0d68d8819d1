/** The width of a line's indentation; infinite for a blank one. */
export function indentOf(line: string): number {
  const width = line.search(/\S/);
  return width < 0 ? Number.POSITIVE_INFINITY : width;
}

export function marginOf(lines: readonly string[]): number {
  return lines.reduce((least, line) => Math.min(least, indentOf(line)), Number.POSITIVE_INFINITY);
}

/** Lines as one text, less their common margin and the blank lines around them. */
export function dedent(lines: readonly string[]): string {
  const margin = marginOf(lines);
  const text = lines.map((line) => line.slice(margin)).join("\n");
  return text.replace(/^\n+/, "").trimEnd();
}

/** A text whose first line began after something else, and whose other lines hang below. */
export function unhang(first: string, rest: readonly string[]): string {
  const margin = marginOf(rest);
  return dedent([first.trimStart(), ...rest.map((line) => line.slice(margin))]);
}

/** As `inspect.cleandoc`. */
export function cleanDocstring(docstring: string): string {
  const [first = "", ...rest] = docstring.split(/\r?\n/).map(expandTabs);
  return unhang(first, rest);
}

export function indent(text: string): string {
  return text.replace(/^(?=.)/gm, "    ");
}

/** A label, then a text whose later lines are indented. */
export function hang(label: string, text: string): string {
  return `${label} ${indent(text).trimStart()}`.trimEnd();
}

function expandTabs(line: string): string {
  if (!line.includes("\t")) return line;
  return line.split("\t").reduce((done, part) => done + " ".repeat(8 - (done.length % 8)) + part);
}
