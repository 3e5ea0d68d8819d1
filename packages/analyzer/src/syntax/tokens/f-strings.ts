import { tooNew } from "../problem.js";
import { BACKSLASH, CLOSE_BRACE, isLineBreak, OPEN_BRACE, stepOver } from "./characters.js";
import type { Scanner } from "./scanner.js";
import { checkEscapes, failUnterminated, findClosing, type Opening } from "./strings.js";

/** Scans a field's expression, up to the `:` or `}` that ends it or the scanner's limit. */
type ScanExpression = (scanner: Scanner) => void;

interface FString extends Opening {
  scanExpression: ScanExpression;
}

const MAX_NESTED_STRINGS = 149;

/**
 * Adds an `f-string` or `t-string` token, the tokens of each field with its braces, and a
 * `string end`. Before Python 3.12 the string's end is found first, whatever the fields hold.
 */
export function scanFString(scanner: Scanner, opening: Opening, scan: ScanExpression): void {
  const { start, body, prefix, quotes } = opening;
  const { minor, limit } = scanner;
  const isTemplate = prefix.includes("t");
  if (isTemplate && minor < 14) scanner.failInTurn(tooNew("a t-string", 14, minor), start, body);
  if (scanner.fStringDepth >= MAX_NESTED_STRINGS) scanner.fail("too many nested f-strings", start);
  if (minor < 12) scanner.limit = findClosing(scanner, opening);
  scanner.push(isTemplate ? "t-string" : "f-string", start, body);
  scanText(scanner, { start, body, prefix, quotes, scanExpression: scan }, 0);
  scanner.push("string end", scanner.position, scanner.position + quotes.length);
  scanner.limit = limit;
}

/** Literal text and its fields: the string's own at depth 0, and below that a format spec's. */
function scanText(scanner: Scanner, string: FString, depth: number): void {
  const { source, minor } = scanner;
  let from = scanner.position;
  let offset = from;
  while (offset < scanner.limit && !source.startsWith(string.quotes, offset)) {
    const code = source.charCodeAt(offset);
    const isBrace = code === OPEN_BRACE || code === CLOSE_BRACE;
    if (code === BACKSLASH) {
      offset = skipEscape(source, offset, string);
    } else if (isLineBreak(code) && string.quotes.length === 1) {
      if (depth === 0) failUnterminated(scanner, string, offset);
      // Python 3.12 lets a line break end a format spec.
      if (minor === 12) offset += /^\s*/.exec(source.slice(offset))?.[0].length ?? 0;
      break;
    } else if (!isBrace) {
      offset++;
    } else if (depth === 0 && source.charCodeAt(offset + 1) === code) {
      offset += 2;
    } else if (code === OPEN_BRACE) {
      checkEscapes(scanner, string, from, offset);
      scanField(scanner, string, offset, depth);
      from = offset = scanner.position;
    } else {
      if (depth > 0) break;
      scanner.failInTurn("f-string: single '}' is not allowed; write '}}' for a brace", offset);
    }
  }
  if (offset >= source.length) failUnterminated(scanner, string, offset);
  checkEscapes(scanner, string, from, offset);
  scanner.position = offset;
}

const NAMED_ESCAPE = /\\N\{[\w -]*\}?/y;

function skipEscape(source: string, backslash: number, { prefix }: FString): number {
  NAMED_ESCAPE.lastIndex = backslash;
  if (!prefix.includes("r") && NAMED_ESCAPE.test(source)) return NAMED_ESCAPE.lastIndex;
  const next = source.charCodeAt(backslash + 1);
  if (next === OPEN_BRACE || next === CLOSE_BRACE) return backslash + 1;
  return stepOver(source, backslash + 1);
}

function scanField(scanner: Scanner, string: FString, start: number, depth: number): void {
  const { source, minor } = scanner;
  if (depth > (minor < 12 ? 1 : 2)) {
    scanner.failInTurn("f-string: expressions nested too deeply", start);
  }
  scanner.push("{", start, start + 1);
  scanner.brackets.push(start);
  scanner.fStringDepth++;
  string.scanExpression(scanner);
  scanner.fStringDepth--;
  scanner.brackets.pop();
  if (minor < 12 && source.slice(start, scanner.position).includes("\\")) {
    const message = tooNew("a backslash in an f-string's expression", 12, minor);
    scanner.failInTurn(message, start, scanner.position);
  }
  if (source[scanner.position] === ":") {
    scanner.push(":", scanner.position, scanner.position + 1);
    scanText(scanner, string, depth + 1);
  }
  if (source[scanner.position] !== "}") {
    const hint =
      minor < 12 ? " (before Python 3.12, a field cannot reuse the string's quotes)" : "";
    scanner.failInTurn(`f-string: expecting '}'${hint}`, start, scanner.position);
  }
  scanner.push("}", scanner.position, scanner.position + 1);
}
