import { endsExpression, startsExpression } from "../tokens/kinds.js";
import type { Node } from "../tree.js";
import { limitLambdas, limitRightChain } from "./limits.js";
import { arithmetic, disjunction } from "./operators.js";
import { parameters } from "./parameters.js";
import type { Parser } from "./parser.js";
import { bindName } from "./targets.js";

export function atExpression(p: Parser): boolean {
  return startsExpression(p.kind);
}

export function expression(p: Parser): Node {
  if (p.at("name") && endsExpression(p.peek(1))) return p.leaf("name");
  if (p.at("lambda")) return lambda(p);
  const { start } = p;
  let value = operand(p);
  if (!p.at("if")) return value;
  const parts = [value];
  while (p.eat("if")) {
    parts.push(disjunction(p));
    if (p.at(":")) p.unexpected("'else'");
    if (!p.eat("else")) p.failBack("expected 'else' after 'if' expression", span(p, value));
    value = p.at("lambda") ? lambda(p) : operand(p);
    limitRightChain(p, parts.push(value) / 2);
  }
  return p.node("conditional expression", start, parts);
}

function span(p: Parser, first: Node): Node {
  return p.node("group", first.start);
}

/** No expression may follow another directly, and the likely cause has a message of its own. */
function operand(p: Parser): Node {
  const value = disjunction(p);
  if (!atExpression(p)) return value;
  const word = value.kind === "name" ? p.text(value) : "";
  if (word === "print" || word === "exec") {
    p.fail(`Missing parentheses in call to '${word}'. Did you mean ${word}(...)?`, value);
  }
  if (!p.isInBrackets()) return value;
  const isPrefix = word !== "" && p.at("string");
  const blamed = isPrefix ? p.token : { start: value.start, end: p.token.end };
  return p.failBack("invalid syntax. Perhaps you forgot a comma?", blamed);
}

function lambda(p: Parser): Node {
  const { start } = p;
  p.lambdaDepth++;
  limitLambdas(p);
  p.advance();
  const { names, outside } = parameters(p, ":");
  const body = expression(p);
  p.lambdaDepth--;
  return p.node("lambda", start, [...outside, p.node("lambda body", start, [...names, body])]);
}

/** An expression, or `name := expression`. */
export function assignmentExpression(p: Parser): Node {
  const value = expression(p);
  if (!p.at(":=")) return value;
  if (value.kind !== "name" || value.parenthesized) {
    p.fail(`cannot use assignment expressions with ${value.kind}`, value);
  }
  p.advance();
  p.scopeMarks.push(p.start);
  p.placementMarks.push(p.start);
  return p.node("named expression", value.start, [bindName(p, value), expression(p)]);
}

/** The same, in a place where no `=` can follow. */
export function namedExpression(p: Parser): Node {
  const value = assignmentExpression(p);
  if (!p.at("=")) return value;
  const isTarget = ["name", "attribute", "subscript", "function call"].includes(value.kind);
  const blamed = isTarget ? { start: value.start, end: p.token.end } : p.token;
  return p.failBack("invalid syntax. Maybe you meant '==' or ':=' instead of '='?", blamed);
}

export function starred(p: Parser, value: (p: Parser) => Node = arithmetic): Node {
  const { start } = p;
  p.advance();
  return p.node("starred", start, [value(p)]);
}

function starExpression(p: Parser): Node {
  return p.at("*") ? starred(p) : expression(p);
}

export function starNamedExpression(p: Parser): Node {
  return p.at("*") ? starred(p) : namedExpression(p);
}

/** One item, or a tuple of them without parentheses. */
export function bareTuple(p: Parser, item: (p: Parser) => Node = starExpression): Node {
  const { start } = p;
  const first = item(p);
  if (!p.at(",")) {
    if (first.kind === "starred") p.defer("a starred expression must be in a list or tuple", first);
    return first;
  }
  const items = [first];
  while (p.eat(",") && atExpression(p)) items.push(item(p));
  return p.node("tuple", start, items);
}

export function yieldExpression(p: Parser): Node {
  const { start } = p;
  p.placementMarks.push(start);
  p.advance();
  if (p.eat("from")) return p.node("yield from expression", start, [expression(p)]);
  return p.node("yield expression", start, atExpression(p) ? [bareTuple(p)] : []);
}

/** What may stand on the right of `=`. */
export function assignedValue(p: Parser): Node {
  return p.at("yield") ? yieldExpression(p) : bareTuple(p);
}
