import type { Node, NodeKind } from "../tree.js";
import { callArguments } from "./arguments.js";
import { braces, brackets, parentheses } from "./displays.js";
import { atExpression, expression, namedExpression, starred } from "./expressions.js";
import { limitLeftChain } from "./limits.js";
import type { Parser } from "./parser.js";
import { atString, strings } from "./strings.js";

/** An atom with its attributes, calls and subscripts. The last of them gives the node's kind. */
export function primary(p: Parser): Node {
  const { start } = p;
  const first = p.at("name") ? p.leaf("name") : atom(p);
  if (!p.at(".") && !p.at("(") && !p.at("[")) return first;
  const parts = [first];
  let kind: NodeKind = first.kind;
  for (let length = 1; ; length++) {
    if (p.eat(".")) {
      if (!p.eat("name")) p.unexpected("an attribute's name");
      kind = "attribute";
    } else if (p.at("(")) {
      callArguments(p, parts);
      kind = "function call";
    } else if (p.eat("[")) {
      do slice(p, parts);
      while (p.eat(",") && !p.at("]"));
      p.expect("]");
      kind = "subscript";
    } else return p.node(kind, start, parts);
    limitLeftChain(p, length);
  }
}

function atom(p: Parser): Node {
  if (atString(p)) return strings(p);
  switch (p.kind) {
    case "number":
      return p.leaf("literal");
    case "None":
    case "True":
    case "False":
      return p.leaf(p.kind);
    case "(":
      return parentheses(p);
    case "[":
      return brackets(p);
    case "{":
      return braces(p);
    case "...":
      return p.leaf("ellipsis");
    case "`":
      return p.fail(
        "invalid syntax: Python 3 has no backticks; use repr(), or remove the Markdown",
      );
    default:
      return p.unexpected("an expression");
  }
}

function slice(p: Parser, parts: Node[]): void {
  if (p.at("*")) {
    p.require(11, "unpacking in a subscript");
    parts.push(starred(p, expression));
    return;
  }
  if (!p.at(":")) {
    const lower = namedExpression(p);
    parts.push(lower);
    if (lower.kind === "named expression" && !lower.parenthesized) {
      p.require(10, "':=' without parentheses in a subscript", lower);
      return;
    }
  }
  for (let colons = 0; colons < 2 && p.eat(":"); colons++) {
    if (atExpression(p)) parts.push(expression(p));
  }
}
