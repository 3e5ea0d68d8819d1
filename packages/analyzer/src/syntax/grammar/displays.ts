import { bracketStep } from "../tokens/kinds.js";
import type { Node } from "../tree.js";
import {
  atExpression,
  expression,
  starNamedExpression,
  starred,
  yieldExpression,
} from "./expressions.js";
import { arithmetic, disjunction } from "./operators.js";
import type { Parser } from "./parser.js";
import { loopTarget } from "./targets.js";

export function parentheses(p: Parser): Node {
  const { start } = p;
  p.advance();
  if (p.eat(")")) return { ...p.node("tuple", start), parenthesized: true };
  const isYield = p.at("yield");
  const item = p.at("*") && unpacksInLoop(p) ? starred(p, expression) : undefined;
  let value = item ?? (isYield ? yieldExpression(p) : starNamedExpression(p));
  if (!isYield && atComprehension(p)) {
    value = comprehension(p, "generator expression", start, [value]);
  } else if (!isYield && p.at(",")) {
    value = p.node("tuple", start, items(p, value));
  } else if (value.kind === "starred" && p.at(")")) {
    p.fail("cannot use starred expression here", value);
  }
  close(p, ")");
  value.parenthesized = true;
  return value;
}

export function brackets(p: Parser): Node {
  const { start } = p;
  p.advance();
  if (p.eat("]")) return p.node("list", start);
  return sequence(p, "list", start, starNamedExpression(p));
}

export function braces(p: Parser): Node {
  const { start } = p;
  p.advance();
  if (p.eat("}")) return p.node("dict literal", start);
  if (p.at("**")) return dictionary(p, start, undefined);
  const first = starNamedExpression(p);
  const isKey =
    first.kind !== "starred" && (first.kind !== "named expression" || first.parenthesized);
  if (isKey && p.at(":")) return dictionary(p, start, first);
  return sequence(p, "set display", start, first);
}

function sequence(p: Parser, kind: "list" | "set display", start: number, first: Node): Node {
  const value = atComprehension(p)
    ? comprehension(p, "comprehension", start, [first])
    : p.node(kind, start, items(p, first));
  if (value.kind === kind && atComprehension(p)) {
    p.failBack("did you forget parentheses around the comprehension target?", first);
  }
  value.end = p.token.end;
  close(p, kind === "list" ? "]" : "}");
  return value;
}

function items(p: Parser, first: Node): Node[] {
  const values = [first];
  while (p.eat(",") && atExpression(p)) values.push(starNamedExpression(p));
  return values;
}

function close(p: Parser, bracket: ")" | "]" | "}"): void {
  if (!p.eat(bracket)) p.unexpected(`',' or '${bracket}'`);
}

function dictionary(p: Parser, start: number, firstKey: Node | undefined): Node {
  const parts: Node[] = [];
  if (!firstKey && unpacksInLoop(p)) parts.push(...starred(p, expression).children);
  else entry(p, parts, firstKey);
  if (atComprehension(p)) {
    if (!firstKey) p.require(15, "dict unpacking in a comprehension", parts[0]);
    const value = comprehension(p, "comprehension", start, parts);
    p.expect("}");
    return value;
  }
  while (p.eat(",") && !p.at("}")) entry(p, parts, undefined);
  close(p, "}");
  return p.node("dict literal", start, parts);
}

function entry(p: Parser, parts: Node[], parsedKey: Node | undefined): void {
  if (!parsedKey && p.eat("**")) {
    parts.push(arithmetic(p));
    return;
  }
  const key = parsedKey ?? expression(p);
  const colon = p.token;
  if (!p.eat(":")) p.failBack("':' expected after dictionary key", key);
  if (p.at(",") || p.at("}")) p.failBack("expression expected after dictionary key and ':'", colon);
  parts.push(key, expression(p));
}

/**
 * At the star that opens a generator or a dict, whether a `for` follows its item. That item may then
 * be any expression, as in `(*a or b for a in c)`, which a display would refuse.
 */
function unpacksInLoop(p: Parser): boolean {
  let lambdas = 0;
  for (let ahead = 1, depth = 0; depth >= 0 && p.peek(ahead) !== "end"; ahead++) {
    const kind = p.peek(ahead);
    depth += bracketStep(kind);
    if (depth > 0) continue;
    if (kind === "for") return true;
    if (kind === "lambda") lambdas++;
    else if (kind === ":") lambdas--;
    else if (kind === "," && lambdas <= 0) break;
  }
  return false;
}

export function atComprehension(p: Parser): boolean {
  return p.at("for") || (p.at("async") && p.peek(1) === "for");
}

/** The node's first child is the first `iterable`, the one part that runs in the outer scope. */
export function comprehension(
  p: Parser,
  kind: "comprehension" | "generator expression",
  start: number,
  elements: Node[],
): Node {
  if (elements[0]?.kind === "starred") p.require(15, "unpacking in a comprehension", elements[0]);
  const parts: Node[] = [];
  while (atComprehension(p)) {
    if (p.at("async")) p.placementMarks.push(p.start);
    const asyncFor = p.at("async") ? p.leaf("async for") : undefined;
    p.advance();
    const target = loopTarget(p, "iteration variable");
    parts.push(p.node("iterable", p.start, [disjunction(p)]), target);
    if (asyncFor) parts.push(asyncFor);
    while (p.eat("if")) parts.push(disjunction(p));
  }
  return p.node(kind, start, [...parts, ...elements]);
}
