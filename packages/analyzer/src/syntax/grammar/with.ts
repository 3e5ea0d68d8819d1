import { bracketStep } from "../tokens/kinds.js";
import type { Node } from "../tree.js";
import { expression } from "./expressions.js";
import type { Parser } from "./parser.js";
import { block } from "./statements.js";
import { asTarget } from "./targets.js";

const MAX_COUNTED_ITEMS = 40;

export function withStatement(p: Parser): Node {
  const { start } = p;
  p.advance();
  const isParenthesized = atParenthesizedItems(p) && p.eat("(");
  const parts: Node[] = [];
  let count = 0;
  do {
    parts.push(expression(p));
    if (p.eat("as")) parts.push(asTarget(p, expression(p)));
    count++;
  } while (p.eat(",") && !(isParenthesized && p.at(")")));
  if (isParenthesized) p.expect(")");
  let statement = block(p, start, "block", parts);
  // Each item is a block of its own, and well short of this many pass the nesting limit.
  for (count = Math.min(count, MAX_COUNTED_ITEMS); count > 1; count--) {
    statement = p.node("block", start, [statement]);
  }
  return statement;
}

/** Without an `as` inside, parenthesized items are just as valid when read as a tuple. */
function atParenthesizedItems(p: Parser): boolean {
  if (!p.at("(")) return false;
  for (let ahead = 1, depth = 1; depth > 0; ahead++) {
    const kind = p.peek(ahead);
    if (kind === "as" || kind === "end") return kind === "as";
    depth += bracketStep(kind);
  }
  return false;
}
