import { BACKSLASH, endOfLine, isLineBreak, lineAt, stepOver } from "./characters.js";
import type { Scanner } from "./scanner.js";

/** How a string literal opens. */
export interface Opening {
  /** The offset of the prefix. */
  start: number;
  /** The offset after the opening quotes. */
  body: number;
  /** In lower case. */
  prefix: string;
  /** One quote, or three. */
  quotes: string;
}

const PREFIXES = new Set(["r", "u", "b", "br", "rb", "f", "fr", "rf", "t", "tr", "rt"]);

/** Undefined where the word before the quote is no string prefix. */
export function openingAt(source: string, start: number, quoteAt: number): Opening | undefined {
  const prefix = start === quoteAt ? "" : source.slice(start, quoteAt).toLowerCase();
  if (prefix && !PREFIXES.has(prefix)) return undefined;
  const quote = source.charAt(quoteAt);
  const isTriple = source[quoteAt + 1] === quote && source[quoteAt + 2] === quote;
  const quotes = isTriple ? (quote === '"' ? '"""' : "'''") : quote;
  return { start, body: quoteAt + quotes.length, prefix, quotes };
}

/** A docstring is passed over in a few long steps. */
const plainText = /[^"'\\]*/y;

/** The offset of the closing quotes, with no regard for replacement fields. */
export function findClosing(scanner: Scanner, opening: Opening): number {
  const { source, limit } = scanner;
  const { quotes } = opening;
  const quote = quotes.charCodeAt(0);
  let offset = opening.body;
  while (offset < limit) {
    if (quotes.length === 3) {
      plainText.lastIndex = offset;
      plainText.test(source);
      offset = Math.min(plainText.lastIndex, limit);
      if (offset === limit) break;
    }
    const code = source.charCodeAt(offset);
    if (code === quote && source.startsWith(quotes, offset)) return offset;
    if (quotes.length === 1 && isLineBreak(code)) break;
    offset = code === BACKSLASH ? stepOver(source, offset + 1) : offset + 1;
  }
  return failUnterminated(scanner, opening, offset);
}

export function failUnterminated(scanner: Scanner, opening: Opening, offset: number): never {
  const { source, minor } = scanner;
  const { start, quotes } = opening;
  if (scanner.fStringDepth > 0 && minor >= 12) scanner.fail("f-string: expecting '}'", start);
  const detected = Math.min(offset, scanner.endOfFile().start);
  const kind = quotes.length === 3 ? "triple-quoted string" : "string";
  const message = `unterminated ${kind} literal`;
  if (minor < 10) scanner.fail(`${message} (opened at line ${lineAt(source, start)})`, detected);
  const end = endOfLine(source, start);
  return scanner.fail(`${message} (detected at line ${lineAt(source, detected)})`, start, end);
}

/** A string or bytes literal without replacement fields. */
export function scanPlainString(scanner: Scanner, opening: Opening): void {
  const { start, prefix } = opening;
  const closing = findClosing(scanner, opening);
  const end = closing + opening.quotes.length;
  const isBytes = prefix.includes("b");
  if (isBytes && /\P{ASCII}/u.test(scanner.source.slice(start, end))) {
    scanner.failInTurn("bytes can only contain ASCII literal characters", start, end);
  }
  checkEscapes(scanner, opening, opening.body, closing);
  scanner.push(isBytes ? "bytes" : "string", start, end);
}

const ESCAPE =
  /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|N\{[\w -]+\}|(.))/gs;
const NEEDS: Record<string, string | undefined> = {
  x: "2 hexadecimal digits",
  u: "4 hexadecimal digits",
  U: "8 hexadecimal digits, up to 0010FFFF",
  N: "a character's name in braces",
};

/** The name in `\N{...}` is not looked up: that would take the whole Unicode database. */
export function checkEscapes(scanner: Scanner, opening: Opening, from: number, to: number): void {
  const text = scanner.source.slice(from, to);
  if (!text.includes("\\") || opening.prefix.includes("r")) return;
  ESCAPE.lastIndex = 0;
  for (let match = ESCAPE.exec(text); match; match = ESCAPE.exec(text)) {
    const letter = match[1];
    const needed = letter && NEEDS[letter];
    if (!needed || (letter !== "x" && opening.prefix.includes("b"))) continue;
    const advice = "for a literal backslash, double it or use a raw string";
    scanner.failInTurn(`the \\${letter} escape needs ${needed}; ${advice}`, opening.start, to);
  }
}
