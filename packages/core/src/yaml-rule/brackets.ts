import type { PythonModule, SyntaxNode } from "@pyvet/analyzer";

/** Reads a scrap of Python, which need not be valid. */
export type Parse = (code: string) => PythonModule;

/** A piece of a fix's text, with its node if it is captured code. */
export interface Piece {
  readonly text: string;
  readonly node?: SyntaxNode | undefined;
  /** Whether it is the capture of a `$$$`. */
  readonly isList?: boolean;
  /** For arguments that hang below their bracket: what goes before a further one, and after the last. */
  readonly layout?: { readonly gap: string; readonly end: string } | undefined;
}

/**
 * Python's operators and kinds of expression, from the loosest to the tightest. `await` stands
 * with `**`, which tree-sitter puts inside it. An integer would take a dot as its own.
 */
const precedence = [
  "expression_list yield named_expression",
  "lambda conditional_expression",
  "or",
  "and",
  "not_operator",
  "comparison_operator",
  "|",
  "^",
  "&",
  "<< >>",
  "+ -",
  "* @ / // %",
  "unary_operator",
  "** await",
  "integer",
];
const ranks = new Map(
  precedence.flatMap((names, rank) => names.split(" ").map((name) => [name, rank] as const)),
);
const tightest = precedence.length;
const rank = (name = ""): number => ranks.get(name) ?? tightest;

function rankOf(node: SyntaxNode): number {
  const isInfix = node.kind === "binary_operator" || node.kind === "boolean_operator";
  return rank(isInfix ? node.field("operator")?.text : node.kind);
}

/** The loosest rank that can stand in an operand's place. Undefined for any other node. */
function rankNeeded(node: SyntaxNode): number | undefined {
  const { parent, fieldName } = node;
  if (!node.isNamed) return undefined;
  switch (parent?.kind) {
    case "binary_operator":
    case "boolean_operator":
      if (rankOf(parent) !== rank("**")) return rankOf(parent) + (fieldName === "left" ? 0 : 1);
      return rank(fieldName === "left" ? "integer" : "unary_operator");
    case "not_operator":
    case "unary_operator":
    case "lambda":
      return rankOf(parent);
    case "conditional_expression":
      return node.end === parent.end ? rankOf(parent) : rank("or");
    case "for_in_clause":
    case "if_clause":
      return fieldName === "left" ? undefined : rank("or");
    case "comparison_operator":
    case "list_splat":
    case "dictionary_splat":
      return rank("|");
    case "await":
      return rank("integer");
    case "attribute":
    case "call":
    case "subscript":
      return node.start === parent.start ? tightest : undefined;
    default:
      return undefined;
  }
}

/** Where a bare tuple or a `yield` may stand. */
const takesAnything = /^(\w+_statement|(augmented_)?assignment|parenthesized_expression|yield)$/;

const outlineOf = (pieces: readonly Piece[]): string =>
  pieces.map(({ text, isList, node }) => (isList || node ? "_" : text)).join("");

/** Leaves one comma between the items of `f($$$A, b)`, though the capture is empty or ends in its own. */
export function fitCommas(pieces: readonly Piece[], parse: Parse): Piece[] {
  const fitted = [...pieces];
  for (const [index, piece] of pieces.entries()) {
    const next = fitted[index + 1];
    if (!piece.isList || !next?.text.startsWith(",")) continue;
    if (piece.text.endsWith(",")) fitted[index] = { ...piece, text: piece.text.slice(0, -1) };
    if (piece.text !== "") continue;
    const place = parse(outlineOf(pieces)).nodeAt(outlineOf(pieces.slice(0, index)).length);
    // Not in a tuple, which may be one only by its comma, nor in a set, which may become a dict.
    if (/^(argument_list|parameters|list)$/.test(place.parent?.kind ?? ""))
      fitted[index + 1] = { text: next.text.replace(/^, */, "") };
  }
  return fitted;
}

/** Lays out what `f($$$A, b)` adds as the captured arguments are, and closes the call as it was closed. */
export function fitLayout(pieces: readonly Piece[], parse: Parse): Piece[] {
  const fitted = [...pieces];
  const offsetOf = (index: number): number => outlineOf(pieces.slice(0, index)).length;
  for (const [index, { layout }] of pieces.entries()) {
    if (!layout || !pieces[index + 1]?.text.startsWith(", ")) continue;
    const list = parse(outlineOf(pieces)).nodeAt(offsetOf(index)).parent;
    if (list?.kind !== "argument_list" || /[\n]|,\s*\)$/.test(list.text)) continue;
    const last = pieces.findLastIndex((_, other) => offsetOf(other) < list.end);
    const fromEnd = list.end - 1 - offsetOf(last + 1);
    const { text } = fitted[last] as Piece;
    fitted[last] = { text: text.slice(0, fromEnd) + layout.end + text.slice(fromEnd) };
    fitted[index + 1] = { text: `,${layout.gap}${fitted[index + 1]?.text.slice(2)}` };
  }
  return fitted;
}

/** Joins a fix. With `a + b` for `$A`, `$A * 2` gives `(a + b) * 2`. */
export function joinPieces(pieces: readonly Piece[], parse: Parse): string {
  const isLoose = ({ node }: Piece): boolean => node !== undefined && rankOf(node) < tightest;
  if (!pieces.some(isLoose)) return pieces.map(({ text }) => text).join("");
  // A name in place of each loose piece shows what the template does with it.
  const outline = parse(pieces.map((piece) => (isLoose(piece) ? "_" : piece.text)).join(""));
  let [joined, offset] = ["", 0];
  for (const piece of pieces) {
    const place = isLoose(piece) ? outline.nodeAt(offset) : undefined;
    const needed =
      place?.kind === "identifier" && place.text === "_"
        ? (rankNeeded(place) ??
          rank(takesAnything.test(place.parent?.kind ?? "") ? "yield" : "lambda"))
        : 0;
    joined += piece.node && rankOf(piece.node) < needed ? `(${piece.text})` : piece.text;
    offset += place ? 1 : piece.text.length;
  }
  return joined;
}

/** The text that replaces `match`. In `2 * f(a)`, `a + 1` for the call gives `(a + 1)`. */
export function fitInPlace(text: string, match: SyntaxNode, parse: Parse): string {
  const needed = rankNeeded(match);
  if (needed === undefined) return text;
  const bracketed = `(${text})`;
  const whole = parse(bracketed).root.firstChild?.firstChild;
  const inner = whole?.kind === "parenthesized_expression" ? whole.namedChildren[0] : undefined;
  const isLoose = inner ? rankOf(inner) < needed : whole?.kind === "tuple";
  return isLoose ? bracketed : text;
}
