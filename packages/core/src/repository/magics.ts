import { indentOf, kindsOfLines } from "../cell/lines.js";

/** The name that stands in for IPython's own syntax. Lines that hold it are never reported. */
export const placeholder = "__pyvet_ipython__";

/** Cell magics whose body is still Python. */
const pythonCells = /^%%(time|timeit|capture|prun|debug)\b/;
const assigned = /^(?:%time +)?([\w.]+(?: *, *[\w.]+)* *= *)(?:[%!]|(?<=^%time .*))/;
const captured = /^%%capture(?: +--[\w-]+)* +([A-Za-z_]\w*)$/;
/** Magics that bind names which the notebook does not show. */
const loading = /^%(pylab|run|store +-r)\b/;
/** An import that any cell may begin with. */
const futureImport = /^from __future__ import [^(]/;
const keywords = new Set(
  `False None True and as assert async await break class continue def del elif else except finally
  for from global if import in is lambda nonlocal not or pass raise return try while with
  yield`.split(/\s+/),
);

/** Whether a cell is in another language, as after `%%bash`. */
export function isForeignCell(lines: readonly string[]): boolean {
  const first = lines.find((line) => line.trim() !== "")?.trim() ?? "";
  return first.startsWith("%%") && !pythonCells.test(first);
}

/**
 * Turns each magic, shell and help line of a cell into a Python statement that binds and uses the
 * same names, line for line. `mark` is given the line's index and returns its unique tag.
 */
export function maskMagics(lines: readonly string[], mark: (index: number) => string): string[] {
  const kinds = kindsOfLines(lines, futureImport);
  return lines.map((line, index) => {
    if (kinds[index] === "rest") return `# ${mark(index)}`;
    if (kinds[index] !== "magic") return line;
    const code = line.trim();
    const names = (code.match(/\b[A-Za-z_]\w*/g) ?? []).filter((name) => !keywords.has(name));
    const call = `${mark(index)}(${names.join(", ")})`;
    if (loading.test(code)) return `${indentOf(line)}globals().update(${call})`;
    const output = captured.exec(code)?.[1];
    return `${indentOf(line)}${output ? `${output} = ` : (assigned.exec(code)?.[1] ?? "")}${call}`;
  });
}
