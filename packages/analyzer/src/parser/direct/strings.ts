import { BACKSLASH, CLOSE_BRACE, isQuote, OPEN_BRACE } from "../../syntax/tokens/characters.js";
import { type Opening, openingAt } from "../../syntax/tokens/strings.js";
import { type Builder, decline } from "./builder.js";
import { expression } from "./expressions.js";

/** One string, or adjacent ones in a `concatenated_string`. */
export function strings(b: Builder, mark: number): void {
  let count = 0;
  for (; b.at("string") || b.at("bytes") || b.at("f-string"); count++) string(b);
  if (count > 1) b.close("concatenated_string", mark);
}

function string(b: Builder): void {
  const mark = b.open();
  const { source, start } = b;
  let quote = start;
  while (!isQuote(source.charCodeAt(quote))) quote++;
  const opening = openingAt(source, start, quote) as Opening;
  b.span("string_start", start, opening.body);
  let from = opening.body;
  if (b.at("f-string")) {
    for (b.skip(); b.at("{"); ) {
      content(b, opening, from, b.start);
      from = interpolation(b, "interpolation");
    }
  }
  let closing = b.end - opening.quotes.length;
  if (opening.prefix.includes("r") && isOnlyEscapes(source.slice(from, closing), opening)) {
    closing = from;
  }
  content(b, opening, from, closing);
  b.span("string_end", closing, b.end);
  b.skip();
  b.close("string", mark);
}

/** tree-sitter takes such text of a raw string into the closing quotes. */
function isOnlyEscapes(text: string, { quotes }: Opening): boolean {
  if (!text.includes("\\")) return false;
  const escapes =
    quotes[0] === '"' ? /\\(?:["\\](?:\r?\n)?|\r?\n)/g : /\\(?:['\\](?:\r?\n)?|\r?\n)/g;
  const rest = text.replace(escapes, "\0");
  // Between triple quotes, it starts afresh after each quote.
  const last = rest.slice(rest.lastIndexOf(quotes[0] as string) + 1);
  if (!/^\0+$/.test(last)) return false;
  return last === rest || decline();
}

/** The escapes that tree-sitter knows. */
const ESCAPE = /\\(?:x[\da-fA-F]{2}|\d{1,3}|\r?\n|['"abfrntv\\])/y;
const UNICODE_ESCAPE = /\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|N\{[^}]+\})/y;

function content(b: Builder, { prefix }: Opening, from: number, to: number): void {
  if (from === to) return;
  const { source } = b;
  const text = source.slice(from, to);
  const mark = b.mark;
  const isRaw = prefix.includes("r");
  const isFormat = prefix.includes("f");
  const hasEscapes = text.includes("\\");
  if (hasEscapes && isRaw && isFormat && /\\(?![^{}\\"'\r\n])/.test(text)) decline();
  for (let at = from; at < to && (isFormat || (hasEscapes && !isRaw)); ) {
    const code = source.charCodeAt(at);
    if (isFormat && (code === OPEN_BRACE || code === CLOSE_BRACE)) {
      b.span("escape_interpolation", at, at + 2);
      at += 2;
    } else if (code === BACKSLASH && !isRaw) at = backslash(b, at, prefix.includes("b"));
    else at++;
  }
  b.close("string_content", mark, from, to);
}

/** Returns the offset after the escape, or after a backslash that begins none. */
function backslash(b: Builder, start: number, isBytes: boolean): number {
  const isUnicode = "uUN".includes(b.source[start + 1] as string);
  if (isUnicode && isBytes) decline();
  const pattern = isUnicode ? UNICODE_ESCAPE : ESCAPE;
  pattern.lastIndex = start;
  const isKnown = pattern.test(b.source);
  const end = isKnown ? pattern.lastIndex : start + 1;
  b.span(isKnown ? "escape_sequence" : "\\", start, end, isKnown);
  return end;
}

/** Returns the offset after the closing brace. */
function interpolation(b: Builder, kind: "interpolation" | "format_expression"): number {
  const mark = b.open();
  b.take("{");
  expression(b);
  b.field("expression");
  b.eat("=");
  if (b.at("!")) {
    const { start } = b;
    b.open();
    b.skip();
    b.span("type_conversion", start, b.end);
    b.field("type_conversion");
    b.skip();
  }
  if (b.at(":")) formatSpecifier(b);
  const { end } = b;
  b.take("}");
  b.close(kind, mark);
  return end;
}

function formatSpecifier(b: Builder): void {
  const mark = b.open();
  const { start } = b;
  b.take();
  while (b.at("{")) interpolation(b, "format_expression");
  if (/[\r\n\\]|^:=/.test(b.source.slice(start, b.start))) decline();
  b.close("format_specifier", mark, start, b.start);
  b.field("format_specifier");
}
