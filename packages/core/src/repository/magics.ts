/** The name that stands in for IPython's own syntax. Lines that hold it are never reported. */
export const placeholder = "__pyvet_ipython__";

/** Cell magics whose body is still Python. */
const pythonCells = /^%%(time|timeit|capture|prun|debug)\b/;
const escaped = /^(?:%time +)?([\w.]+(?: *, *[\w.]+)* *= *)(?:[%!]|(?<=^%time .*))|^[%!?]/;
const helpRequest = /^[\w.*[\]]+\?{1,2}$/;
/** Magics that IPython takes without `%`, and an import that any cell may begin with. */
const bareMagic =
  /^(pip|conda|cd|ls|cat|mkdir|run|load_ext|matplotlib) +(?!(in|is|if|or|and|not)\b)[\w~]|^from __future__ import [^(]/;
const token = /#.*|"""|'''|\\.|["'()[\]{}]/g;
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
  const state = { quote: "", depth: 0 };
  let continued: "python" | "magic" | undefined;
  return lines.map((line, index) => {
    const code = line.trim();
    const previous = continued;
    const atStart = !previous && !state.quote && state.depth <= 0;
    const match = atStart ? escaped.exec(code) : null;
    const isMagic =
      previous === "magic" ||
      match ||
      (atStart && (helpRequest.test(code) || bareMagic.test(code)));
    continued = code.endsWith("\\") ? (isMagic ? "magic" : "python") : undefined;
    if (!isMagic) {
      if (scan(line, state)) continued = undefined;
      return line;
    }
    if (previous) return `# ${mark(index)}`;
    const names = (code.match(/\b[A-Za-z_]\w*/g) ?? []).filter((name) => !keywords.has(name));
    const indent = line.slice(0, line.length - line.trimStart().length);
    return `${indent}${match?.[1] ?? ""}${mark(index)}(${names.join(", ")})`;
  });
}

/** Follows strings and brackets, inside which `%` is an operator. True if a comment ends the line. */
function scan(line: string, state: { quote: string; depth: number }): boolean {
  token.lastIndex = 0;
  for (let match = token.exec(line); match; match = token.exec(line)) {
    const [text] = match;
    if (state.quote) {
      const closes = text.startsWith(state.quote);
      if (closes || text[0] === "#")
        token.lastIndex = match.index + (closes ? state.quote.length : 1);
      if (closes) state.quote = "";
    } else if (text[0] === "#") return true;
    else if (text[0] === '"' || text[0] === "'") state.quote = text;
    else if ("([{".includes(text)) state.depth++;
    else if (")]}".includes(text)) state.depth--;
  }
  if (state.quote.length === 1 && !line.endsWith("\\")) state.quote = "";
  return false;
}
