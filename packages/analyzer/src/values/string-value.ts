import type { SyntaxNode } from "../tree/types.js";

const simpleEscapes: Readonly<Record<string, string>> = {
  "\n": "",
  "\\": "\\",
  "'": "'",
  '"': '"',
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

const bytesEscape = /\\(x[\da-fA-F]{2}|[0-7]{1,3}|.)/gs;
const textEscape = /\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|.)/gs;

function decodeEscape(written: string, body: string): string {
  const isOctal = /^[0-7]/.test(body);
  if (!isOctal && body.length === 1) return simpleEscapes[body] ?? written;
  const code = isOctal ? Number.parseInt(body, 8) : Number.parseInt(body.slice(1), 16);
  return code <= 0x10ffff ? String.fromCodePoint(code) : written;
}

function literalValue(node: SyntaxNode): string | undefined {
  const parts = node.children;
  const [open, close] = [parts[0], parts.at(-1)];
  if (open?.kind !== "string_start" || close?.kind !== "string_end") return undefined;
  const prefix = open.text.toLowerCase();
  if (prefix.includes("t") || parts.some(({ kind }) => kind === "interpolation")) return undefined;
  // tree-sitter's `string_end` can take in the backslashes before the quote.
  const quotes = /("""|''')$/.test(prefix) ? 3 : 1;
  let text = node.text.slice(prefix.length, -quotes).replace(/\r\n?/g, "\n");
  if (prefix.includes("f")) text = text.replace(/([{}])\1/g, "$1");
  if (prefix.includes("r") || !text.includes("\\")) return text;
  if (prefix.includes("b")) return text.replace(bytesEscape, decodeEscape);
  let isNamed = false;
  text = text.replace(textEscape, (written, body: string) => {
    isNamed ||= body === "N";
    return decodeEscape(written, body);
  });
  // `\N{…}` needs Unicode's table of names, and no value is better than a wrong one.
  return isNamed ? undefined : text;
}

/** What a string literal, or a run of them, stands for. Each byte of `bytes` is one character. */
export function stringValue(node: SyntaxNode): string | undefined {
  if (node.kind === "string") return literalValue(node);
  if (node.kind !== "concatenated_string") return undefined;
  const parts = node.namedChildren.map(literalValue);
  return parts.includes(undefined) ? undefined : parts.join("");
}
