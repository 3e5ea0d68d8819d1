import { isWordPart } from "./characters.js";
import type { Scanner } from "./scanner.js";

const BASES: Record<string, { name: string; pattern: RegExp } | undefined> = {
  "0x": { name: "hexadecimal", pattern: /0x[\da-f_]*/iy },
  "0o": { name: "octal", pattern: /0o[0-7_]*/iy },
  "0b": { name: "binary", pattern: /0b[01_]*/iy },
};
const DECIMAL = { name: "decimal", pattern: /[\d_]*(?:\.[\d_]*)?(?:e[+-]?\d[\d_]*)?j?/iy };
const MALFORMED_DECIMAL = /_(?!\d)|\._/;
const MALFORMED_WITH_BASE = /__|[_xo]$|^0b$/i;
/** `1if x else 2` is deprecated, but compiles. */
const ADJOINING_KEYWORD = /(?:and|else|for|not|or)\b|i[fns]/y;
const USUAL_INTEGER = /(?:0x[\da-fA-F]+|[1-9]\d{0,20}|0)(?![\w.])/y;
const MAX_INTEGER_DIGITS = 4300;

export function scanNumber(scanner: Scanner, start: number): void {
  const { source } = scanner;
  USUAL_INTEGER.lastIndex = start;
  if (USUAL_INTEGER.test(source)) scanner.push("number", start, USUAL_INTEGER.lastIndex);
  else scanAnyNumber(scanner, start);
}

function scanAnyNumber(scanner: Scanner, start: number): void {
  const { source } = scanner;
  const base =
    source[start] === "0" ? BASES[source.slice(start, start + 2).toLowerCase()] : undefined;
  const { name, pattern } = base ?? DECIMAL;
  pattern.lastIndex = start;
  const text = pattern.exec(source)?.[0] ?? "";
  const end = start + text.length;
  const next = source.charCodeAt(end);
  ADJOINING_KEYWORD.lastIndex = end;
  const runsOn = next < 128 && isWordPart(next) && !ADJOINING_KEYWORD.test(source);
  if (runsOn || (base ? MALFORMED_WITH_BASE : MALFORMED_DECIMAL).test(text)) {
    scanner.fail(`invalid ${name} literal`, start, runsOn ? end + 1 : end);
  }
  if (text.length > 1 && /^[\d_]+$/.test(text)) checkInteger(scanner, text, start);
  scanner.push("number", start, end);
}

function checkInteger(scanner: Scanner, text: string, start: number): void {
  if (!/[1-9]/.test(text)) return;
  const end = start + text.length;
  if (text.startsWith("0")) {
    const advice = "use an 0o prefix for octal integers";
    scanner.fail(
      `leading zeros in decimal integer literals are not permitted; ${advice}`,
      start,
      end,
    );
  }
  if (text.replaceAll("_", "").length > MAX_INTEGER_DIGITS) {
    const message = `integer literal has over ${MAX_INTEGER_DIGITS} digits; write it in hexadecimal`;
    scanner.failInTurn(message, start, end);
  }
}
