import { settle } from "../checks/placement.js";
import type { Node } from "../tree.js";
import { callArguments } from "./arguments.js";
import { namedExpression } from "./expressions.js";
import { annotation, parameters, typeParameters } from "./parameters.js";
import type { Parser } from "./parser.js";
import { block } from "./statements.js";
import { bindName } from "./targets.js";

export function decorated(p: Parser): Node {
  const { start } = p;
  const parts: Node[] = [];
  while (p.eat("@")) {
    parts.push(namedExpression(p));
    p.expect("newline");
  }
  if (p.at("class")) parts.push(classDefinition(p));
  else if (p.at("def") || p.at("async")) parts.push(functionDefinition(p));
  else p.unexpected("'def' or 'class' after a decorator");
  return p.node("group", start, parts);
}

export function functionDefinition(p: Parser): Node {
  const { start } = p;
  const kind = p.eat("async") ? "async def" : "def";
  p.expect("def");
  const name = bindName(p, p.name());
  const generics = typeParameters(p);
  p.expect("(");
  const { names, outside } = parameters(p, ")");
  if (p.eat("->")) outside.push(annotation(p));
  const body = settle(p, block(p, start, kind, names));
  if (generics.length === 0) return p.node("group", start, [name, ...outside, body]);
  const defaults = outside.filter((part) => !part.kind.endsWith("annotation"));
  const annotations = outside.filter((part) => part.kind.endsWith("annotation"));
  const scope = p.node("type scope", start, [...generics, ...annotations, body]);
  return p.node("group", start, [name, ...defaults, scope]);
}

export function classDefinition(p: Parser): Node {
  const { start } = p;
  p.advance();
  const name = bindName(p, p.name());
  const parts = typeParameters(p);
  const kind = parts.length > 0 ? "type scope" : "group";
  if (p.at("(")) callArguments(p, parts, "class");
  parts.push(settle(p, block(p, start, "class")));
  return p.node("group", start, [name, p.node(kind, start, parts)]);
}
