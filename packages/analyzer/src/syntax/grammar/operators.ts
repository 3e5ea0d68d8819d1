import type { TokenKind } from "../tokens/kinds.js";
import type { Node } from "../tree.js";
import { limitLeftChain, limitRightChain } from "./limits.js";
import type { Parser } from "./parser.js";
import { primary } from "./primaries.js";

// Precedence decides what an expression means, not whether it is valid, so operators that admit
// the same operands share a level.
// biome-ignore format: a table
const ARITHMETIC: ReadonlySet<TokenKind> = new Set([
  "+", "-", "*", "/", "//", "%", "@", "**", "<<", ">>", "&", "|", "^",
]);
const COMPARISONS: ReadonlySet<TokenKind> = new Set(["==", "!=", "<", "<=", ">", ">=", "in"]);

export function disjunction(p: Parser): Node {
  const { start } = p;
  const first = inversion(p);
  if (!p.at("and") && !p.at("or")) return first;
  const operands = [first];
  while (p.eat("and") || p.eat("or")) operands.push(inversion(p));
  return p.node("expression", start, operands);
}

function inversion(p: Parser): Node {
  const { start } = p;
  let count = 0;
  while (p.eat("not")) limitRightChain(p, ++count);
  let value = arithmetic(p);
  if (eatComparison(p)) {
    const operands = [value];
    do operands.push(arithmetic(p));
    while (eatComparison(p));
    value = p.node("comparison", start, operands);
  }
  return count > 0 ? p.node("expression", start, [value]) : value;
}

function eatComparison(p: Parser): boolean {
  if (p.at("<>")) p.fail("invalid syntax: '<>' is Python 2; use '!='");
  if (p.eat("is")) p.eat("not");
  else if (p.eat("not")) p.expect("in");
  else if (COMPARISONS.has(p.kind)) p.advance();
  else return false;
  return true;
}

/** `bitwise_or` in Python's grammar: all that binds tighter than a comparison. */
export function arithmetic(p: Parser): Node {
  const { start } = p;
  const first = factor(p);
  if (!ARITHMETIC.has(p.kind)) return first;
  const operands = [first];
  while (ARITHMETIC.has(p.kind)) {
    p.advance();
    limitLeftChain(p, operands.push(factor(p)));
  }
  return p.node("expression", start, operands);
}

function factor(p: Parser): Node {
  if (p.at("name")) return primary(p);
  const { start } = p;
  let signs = 0;
  while (p.eat("-") || p.eat("+") || p.eat("~")) limitRightChain(p, ++signs);
  if (p.at("await")) p.placementMarks.push(p.start);
  const value = p.eat("await") ? p.node("await expression", start, [primary(p)]) : primary(p);
  return signs > 0 ? p.node("expression", start, [value]) : value;
}
