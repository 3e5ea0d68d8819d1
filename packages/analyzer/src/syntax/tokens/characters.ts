export const TAB = 9;
export const LF = 10;
export const FORM_FEED = 12;
const CR = 13;
export const SPACE = 32;
const DOUBLE_QUOTE = 34;
export const HASH = 35;
const QUOTE = 39;
export const DOT = 46;
export const BACKSLASH = 92;
export const OPEN_BRACE = 123;
export const CLOSE_BRACE = 125;
export const BYTE_ORDER_MARK = 0xfeff;

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

/** Marks the digits, the capitals, `_` and the small letters. */
const inWords = new Uint8Array(128)
  .fill(1, 48, 58)
  .fill(1, 65, 91)
  .fill(1, 95, 96)
  .fill(1, 97, 123);

/** As in CPython, all that is not ASCII is first taken into a word, and judged afterwards. */
export function isWordPart(code: number): boolean {
  return code >= 128 || inWords[code] === 1;
}

export function isQuote(code: number): boolean {
  return code === QUOTE || code === DOUBLE_QUOTE;
}

export function isLineBreak(code: number): boolean {
  return code === LF || code === CR;
}

/** The offset after the character at `offset`, where CRLF counts as one. */
export function stepOver(source: string, offset: number): number {
  const isPair = source.charCodeAt(offset) === CR && source.charCodeAt(offset + 1) === LF;
  return offset + (isPair ? 2 : 1);
}

const restOfLine = /[^\r\n]*/y;

export function endOfLine(source: string, offset: number): number {
  restOfLine.lastIndex = offset;
  return restOfLine.test(source) ? restOfLine.lastIndex : offset;
}

/** Counts from 1. It reads all the text before the offset, so it is for messages only. */
export function lineAt(source: string, offset: number): number {
  return source.slice(0, offset).split(/\r\n?|\n/).length;
}
