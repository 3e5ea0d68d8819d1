import type { Node } from "../tree.js";
import { bareTuple, namedExpression, starNamedExpression } from "./expressions.js";
import { refuseDuplicates } from "./parameters.js";
import type { Parser } from "./parser.js";
import { casePattern, refuseUnreachable } from "./patterns.js";
import { block, openBlock } from "./statements.js";

/** `match` is an ordinary name too, but no other line that starts with a name ends in `:`. */
export function atMatch(p: Parser): boolean {
  if (!p.atWord("match")) return false;
  let ahead = 1;
  while (p.peek(ahead) !== "newline" && p.peek(ahead) !== "end") ahead++;
  return p.peek(1) === "name" || p.peek(ahead - 1) === ":";
}

export function matchStatement(p: Parser): Node {
  const { start } = p;
  p.require(10, "the 'match' statement");
  p.advance();
  const parts = [bareTuple(p, starNamedExpression)];
  openBlock(p, start);
  do parts.push(caseClause(p));
  while (!p.eat("dedent"));
  return p.node("group", start, parts);
}

function caseClause(p: Parser): Node {
  const { start } = p;
  if (!p.atWord("case")) p.unexpected("'case'");
  p.advance();
  const pattern = casePattern(p);
  refuseDuplicates(p, pattern.names, (name) => `multiple assignments to name '${name}' in pattern`);
  const guard = p.eat("if") ? [namedExpression(p)] : [];
  const clause = block(p, start, "group", [...pattern.names, ...guard]);
  if (guard.length === 0 && !p.at("dedent")) refuseUnreachable(p, pattern);
  return clause;
}
