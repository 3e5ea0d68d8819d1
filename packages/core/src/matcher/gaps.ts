import { argumentsOf, methodName, type PythonModule, type SyntaxNode } from "@pyvet/analyzer/model";

/** Literal text as it is written, or a gap with the values that may fill it. */
type Piece = string | readonly SyntaxNode[];

/** Each value is tested against the text before it, so a long text would take quadratic time. */
const LONGEST_TEXT = 10_000;
const braces = /\{\{|\}\}|\{(\w*)(?:[^{}]|\{\w*\})*\}/g;
const percents = /%%|%(?:\((\w+)\))?[-+#\d.* ]*[a-zA-Z]/g;
/** What may stand between a value and the `%` or `format` that takes it. */
const carriers =
  /^(argument_list|keyword_argument|tuple|dictionary|pair|parenthesized_expression)$/;

const operatorOf = (node: SyntaxNode): string | undefined =>
  node.kind === "binary_operator" ? node.field("operator")?.kind : undefined;

const isJoin = (node: SyntaxNode): boolean =>
  /^(string|concatenated_string|interpolation|parenthesized_expression)$/.test(node.kind) ||
  operatorOf(node) === "+";

/**
 * The text before each gap that a value fills by an f-string, `+`, `%` or `format`, with `{}` for
 * every earlier gap. It is empty if the value fills none, or if the template is not known.
 */
export function textsBefore(module: PythonModule, value: SyntaxNode): string[] {
  const texts = templatesAround(module, value).map((pieces) => {
    const found: string[] = [];
    let text = "";
    for (const piece of pieces) {
      if (typeof piece !== "string" && piece.includes(value)) found.push(text);
      text += typeof piece === "string" ? piece : "{}";
    }
    return found;
  });
  return texts.every(({ length }) => length > 0) ? texts.flat() : [];
}

function templatesAround(module: PythonModule, value: SyntaxNode): Piece[][] {
  let whole = value;
  while (whole.parent && isJoin(whole.parent) && isShort(whole.parent)) whole = whole.parent;
  if (whole.parent && isJoin(whole.parent)) return [];
  const joined = piecesOf(whole);
  if (joined.some((piece) => typeof piece === "string") && whole !== value) return [joined];
  while (whole.parent && carriers.test(whole.parent.kind)) whole = whole.parent;
  const use = whole.parent;
  const isPercent = use && operatorOf(use) === "%" && whole.fieldName === "right";
  const isFormat = whole.fieldName === "arguments" && use && methodName(use) === "format";
  if (!use || !(isPercent || isFormat) || !isShort(use)) return [];
  const template = (isPercent ? use.field("left") : use.field("function")?.field("object")) ?? use;
  const fill = isPercent ? byPercent : byFormat;
  return module.valuesOf(template).map((one) => (isShort(one) ? fill(piecesOf(one), use) : []));
}

const isShort = ({ start, end }: SyntaxNode): boolean => end - start <= LONGEST_TEXT;

function piecesOf(whole: SyntaxNode): Piece[] {
  const pieces: Piece[] = [];
  const pending = [whole];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.kind === "string_content") pieces.push(node.text);
    else if (node.kind === "interpolation") pending.push(node.field("expression") as SyntaxNode);
    else if (isJoin(node)) pending.push(...node.namedChildren.toReversed());
    else if (!/^string_(start|end)$/.test(node.kind)) pieces.push([node]);
  }
  return pieces;
}

/** Opens the gaps of a template's literal text. `fillersOf` is given each gap's name or number. */
function withGaps(
  pieces: readonly Piece[],
  gaps: RegExp,
  fillersOf: (key: string) => readonly SyntaxNode[],
): Piece[] {
  let count = 0;
  return pieces.flatMap((piece): Piece[] => {
    if (typeof piece !== "string") return [piece];
    let from = 0;
    const parts = [...piece.matchAll(gaps)].flatMap(({ 0: gap, 1: name, index }): Piece[] => {
      const before = piece.slice(from, index);
      from = index + gap.length;
      if (/^(%%|\{\{|\}\})$/.test(gap)) return [before + gap[0]];
      const fillers = fillersOf(name || String(count++));
      // A width, as in `%*d` or `{:{}}`, takes a value too.
      count += gap.match(/^%.*\*|(?<=.)\{\}/g)?.length ?? 0;
      return [before, fillers];
    });
    return [...parts, piece.slice(from)];
  });
}

function byFormat(pieces: readonly Piece[], call: SyntaxNode): Piece[] {
  const { all, hasSplat, get } = argumentsOf(call);
  const unnamed = all.flatMap(({ keyword, value }) => (keyword ? [] : value));
  return withGaps(pieces, braces, (key) => {
    const own = hasSplat ? get(key) : get(key, Number(key));
    return own ? [own] : hasSplat ? unnamed : [];
  });
}

function byPercent(pieces: readonly Piece[], operation: SyntaxNode): Piece[] {
  let given = operation.field("right") as SyntaxNode;
  while (given.kind === "parenthesized_expression") given = given.namedChildren[0] as SyntaxNode;
  const items = given.namedChildren;
  const isListed = /^(tuple|dictionary)$/.test(given.kind);
  if (!isListed || items.some(({ kind }) => kind.includes("splat"))) {
    return withGaps(pieces, percents, () => [given]);
  }
  return withGaps(pieces, percents, (key) => {
    const pair = items.find((item) => item.field("key")?.text.slice(1, -1) === key);
    const own = pair?.field("value") ?? items[Number(key)];
    return own ? [own] : [];
  });
}
