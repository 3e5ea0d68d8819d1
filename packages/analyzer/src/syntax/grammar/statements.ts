import { lineAt } from "../tokens/characters.js";
import type { Node, NodeKind } from "../tree.js";
import { classDefinition, decorated, functionDefinition } from "./definitions.js";
import { bareTuple, namedExpression } from "./expressions.js";
import { limitRightChain } from "./limits.js";
import { atMatch, matchStatement } from "./match.js";
import type { Parser } from "./parser.js";
import { simpleStatements } from "./simple-statements.js";
import { loopTarget } from "./targets.js";
import { tryStatement } from "./try.js";
import { withStatement } from "./with.js";

export function module(p: Parser): Node {
  const body: Node[] = [];
  while (!p.at("end")) statement(p, body);
  return p.node("module", 0, body);
}

function statement(p: Parser, body: Node[]): void {
  const compound = compoundStatement(p);
  if (compound) body.push(compound);
  else simpleStatements(p, body);
}

function compoundStatement(p: Parser): Node | undefined {
  switch (p.kind) {
    case "name":
      return atMatch(p) ? matchStatement(p) : undefined;
    case "if":
      return ifStatement(p);
    case "def":
      return functionDefinition(p);
    case "for":
    case "while":
      return loop(p);
    case "try":
      return tryStatement(p);
    case "with":
      return withStatement(p);
    case "class":
      return classDefinition(p);
    case "@":
      return decorated(p);
    case "async":
      return asyncStatement(p);
    default:
      return undefined;
  }
}

/** From the `:` of the clause that starts at `start`, to the start of its indented lines. */
export function openBlock(p: Parser, start: number): void {
  p.expect(":");
  p.expect("newline");
  if (p.eat("indent")) return;
  const keyword = /^(?:async\s+)?\w+/.exec(p.source.slice(start))?.[0];
  p.fail(`expected an indented block after '${keyword}' on line ${lineAt(p.source, start)}`);
}

/** The `:` and the body of the clause that starts at `start`. They are added to `body`. */
export function block(p: Parser, start: number, kind: NodeKind = "group", body: Node[] = []): Node {
  const { isInFunction } = p;
  if (kind === "def" || kind === "async def" || kind === "class") p.isInFunction = kind !== "class";
  if (p.peek(1) === "newline") {
    openBlock(p, start);
    while (!p.eat("dedent")) statement(p, body);
  } else {
    p.expect(":");
    simpleStatements(p, body);
  }
  p.isInFunction = isInFunction;
  return p.node(kind, start, body);
}

/** An `else` or `finally` clause, or nothing. */
export function optionalClause(p: Parser, keyword: "else" | "finally"): Node[] {
  const { start } = p;
  return p.eat(keyword) ? [block(p, start)] : [];
}

function ifStatement(p: Parser): Node {
  const { start } = p;
  const parts: Node[] = [];
  do {
    const clause = p.start;
    p.advance();
    limitRightChain(p, parts.push(namedExpression(p), block(p, clause)) / 2);
  } while (p.at("elif"));
  parts.push(...optionalClause(p, "else"));
  return p.node("group", start, parts);
}

function loop(p: Parser): Node {
  const { start, kind } = p;
  p.advance();
  const header = kind === "for" ? [loopTarget(p, "binding"), bareTuple(p)] : [namedExpression(p)];
  return p.node("group", start, [...header, block(p, start, "loop"), ...optionalClause(p, "else")]);
}

function asyncStatement(p: Parser): Node {
  const { start } = p;
  if (p.peek(1) === "def") return functionDefinition(p);
  const keyword = p.leaf(p.peek(1) === "for" ? "async for" : "async with");
  if (!p.at("for") && !p.at("with")) p.unexpected("'def', 'for' or 'with' after 'async'");
  return p.node("group", start, [keyword, p.at("for") ? loop(p) : withStatement(p)]);
}
