// biome-ignore format: a table
const KEYWORDS = [
  "False", "None", "True", "and", "as", "assert", "async", "await", "break", "class", "continue",
  "def", "del", "elif", "else", "except", "finally", "for", "from", "global", "if", "import", "in",
  "is", "lambda", "nonlocal", "not", "or", "pass", "raise", "return", "try", "while", "with",
  "yield",
] as const;

// Longest first, so that the first match is the right one.
// biome-ignore format: a table
const OPERATORS = [
  "**=", "//=", ">>=", "<<=", "...",
  "**", "//", ">>", "<<", "<=", ">=", "==", "!=", "<>", "->", ":=",
  "+=", "-=", "*=", "/=", "%=", "@=", "&=", "|=", "^=",
  "(", ")", "[", "]", "{", "}", ",", ":", ";", ".", "=", "+", "-", "*", "/", "%", "@", "&", "|",
  "^", "~", "<", ">", "!", "$", "?", "`",
] as const;

/** A keyword or an operator is its own kind. `error` stands where tokenizing stopped. */
export type TokenKind =
  | (typeof KEYWORDS)[number]
  | (typeof OPERATORS)[number]
  | ("name" | "number" | "string" | "bytes" | "f-string" | "t-string" | "string end")
  | ("newline" | "indent" | "dedent" | "end" | "error");

function byFirstCode(kinds: readonly TokenKind[]): TokenKind[][] {
  const table = Array.from({ length: 128 }, (): TokenKind[] => []);
  for (const kind of kinds) table[kind.charCodeAt(0)]?.push(kind);
  return table;
}

const keywords = byFirstCode(KEYWORDS);
const operators = byFirstCode(OPERATORS);

function standsAt(source: string, start: number, kind: string): boolean {
  for (let index = 1; index < kind.length; index++) {
    if (source.charCodeAt(start + index) !== kind.charCodeAt(index)) return false;
  }
  return true;
}

/** The keyword that a word is, or `name`. */
export function wordKind(source: string, start: number, end: number): TokenKind {
  for (const keyword of keywords[source.charCodeAt(start)] ?? []) {
    if (keyword.length === end - start && standsAt(source, start, keyword)) return keyword;
  }
  return "name";
}

export function operatorAt(source: string, start: number): TokenKind | undefined {
  for (const operator of operators[source.charCodeAt(start)] ?? []) {
    if (standsAt(source, start, operator)) return operator;
  }
  return undefined;
}

export function isKeyword(kind: TokenKind): boolean {
  return KEYWORDS.some((keyword) => keyword === kind);
}

// biome-ignore format: a table
const EXPRESSION_STARTS: ReadonlySet<TokenKind> = new Set([
  "name", "number", "string", "bytes", "f-string", "t-string", "None", "True", "False", "...",
  "(", "[", "{", "+", "-", "~", "*", "not", "lambda", "await",
]);

export function startsExpression(kind: TokenKind): boolean {
  return EXPRESSION_STARTS.has(kind);
}

/** The commonest tokens that no expression goes on past. Most expressions are one token long. */
export function endsExpression(kind: TokenKind): boolean {
  return kind === "," || kind === ")" || kind === "newline";
}

// biome-ignore format: a table
const AUGMENTED: ReadonlySet<TokenKind> = new Set([
  "+=", "-=", "*=", "/=", "//=", "%=", "@=", "**=", "<<=", ">>=", "&=", "|=", "^=",
]);

export function isAugmented(kind: TokenKind): boolean {
  return AUGMENTED.has(kind);
}

/** 1 for an opening bracket, -1 for a closing one, else 0. */
export function bracketStep(kind: TokenKind): number {
  if (kind === "(" || kind === "[" || kind === "{") return 1;
  return kind === ")" || kind === "]" || kind === "}" ? -1 : 0;
}
