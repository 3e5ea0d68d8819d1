const wideSigns = [" ".repeat(271), "\t", " \\", "\f\\"];

/**
 * tree-sitter-python's scanner overruns its buffer, which aborts the process, once about 380 blocks
 * are open. Each has its own width, so a text with few widths past 270 is safe.
 */
export function mayOverrunScanner(text: string): boolean {
  // A hundred such lines take room, and one of these.
  if (text.length < 3400 || !wideSigns.some((sign) => text.includes(sign))) return false;
  const widths = new Set<number>();
  // The scanner counts a tab as 8, and adds up the white space around continuations.
  for (const { 0: margin, index } of text.matchAll(/[ \t\f\r\n\\]{34,}/g)) {
    if (!/(?<!\\\r?)\n/.test(margin) || text[index + margin.length] === "#") continue;
    let width = 0;
    for (const [piece] of margin.matchAll(/ +|\\\r?\n|./gs)) {
      if (piece[0] === " " || piece === "\t") width += piece === "\t" ? 8 : piece.length;
      else if (piece[0] !== "\\") width = 0;
    }
    if (width > 270) widths.add(width);
  }
  return widths.size > 100;
}

/** tree-sitter takes up to 360 bytes for a token, and its WebAssembly build aborts past 2 GB. */
const maxTokens = 4_000_000;

/** Whether a text may have too many tokens. Words in strings and comments count too. */
export function mayExhaustMemory(text: string): boolean {
  if (text.length <= maxTokens) return false;
  const token = /\w+|[^\w ]/g;
  let count = 0;
  while (count <= maxTokens && token.test(text)) count++;
  return count > maxTokens;
}
