import { type Node, nameOf } from "../tree.js";
import { expression, starred } from "./expressions.js";
import type { Parser } from "./parser.js";
import { bindName } from "./targets.js";

interface Parameters {
  names: Node[];
  /** Defaults and annotations, which belong to the scope around the function. */
  outside: Node[];
}

/** A function's parameters up to and including `)`, or a lambda's up to `:`. */
export function parameters(p: Parser, closer: ")" | ":"): Parameters {
  const list: Parameters = { names: [], outside: [] };
  let section: "first" | "after /" | "after *" | "after **" = "first";
  let sawDefault = false;
  while (!p.at(closer)) {
    if (section === "after **") p.fail("arguments cannot follow var-keyword argument");
    if (p.at("/")) {
      if (section === "after *") p.fail("/ must be ahead of *");
      if (section === "after /") p.fail("/ may appear only once");
      if (list.names.length === 0) p.fail("at least one argument must precede /");
      section = "after /";
      p.advance();
    } else if (p.at("*") || p.at("**")) {
      if (p.at("*") && section === "after *") p.fail("* argument may appear only once");
      section = p.at("*") ? "after *" : "after **";
      variadic(p, list, closer);
    } else {
      const name = parameter(p, list, closer);
      if (p.eat("=")) {
        list.outside.push(expression(p));
        sawDefault = true;
      } else if (sawDefault && section !== "after *") {
        p.failBack("parameter without a default follows parameter with a default", name);
      }
    }
    if (!p.eat(",")) break;
  }
  if (!p.eat(closer)) p.unexpected(`',' or '${closer}'`);
  refuseDuplicates(p, list.names, (name) => `duplicate argument '${name}' in function definition`);
  return list;
}

function variadic(p: Parser, list: Parameters, closer: ")" | ":"): void {
  const star = p.token;
  const isSingle = p.at("*");
  p.advance();
  if (isSingle && (p.at(",") || p.at(closer))) {
    const next = p.at(",") ? p.peek(1) : closer;
    if (next === closer || next === "**") p.failBack("named arguments must follow bare *", star);
    return;
  }
  parameter(p, list, closer, isSingle);
  if (p.at("=")) p.fail(`a ${p.text(star)} parameter cannot have a default value`);
}

function parameter(p: Parser, list: Parameters, closer: ")" | ":", mayUnpack = false): Node {
  if (p.at("(")) p.fail("parameters cannot be parenthesized");
  const name = bindName(p, p.name(), "parameter");
  list.names.push(name);
  if (closer === ")" && p.eat(":")) {
    if (mayUnpack && p.at("*")) p.require(11, "a starred annotation");
    list.outside.push(annotation(p, mayUnpack && p.at("*") ? starred : expression));
  }
  return name;
}

/** An annotation that is never evaluated is not compiled, so it only has to parse. */
export function annotation(p: Parser, value = expression, isOfLocal = false): Node {
  const { start, deferred } = p;
  const hint = value(p);
  const isCompiled = !isOfLocal && !p.hasFutureAnnotations;
  if (!isCompiled) p.deferred = deferred;
  return p.node(isCompiled ? "annotation" : "uncompiled annotation", start, [hint]);
}

/** `[T: bound = default, *Ts, **P]`, or nothing. */
export function typeParameters(p: Parser): Node[] {
  if (!p.at("[")) return [];
  p.require(12, "a type parameter list");
  p.advance();
  const { names, outside }: Parameters = { names: [], outside: [] };
  let sawDefault = false;
  do {
    const { kind } = p;
    const isVariadic = p.eat("*") || p.eat("**");
    const name = bindName(p, p.name(), "parameter");
    names.push(name);
    if (isVariadic && p.at(":")) p.fail(`a ${kind} type parameter cannot have a bound`);
    if (p.eat(":")) outside.push(expression(p));
    if (p.eat("=")) {
      p.require(13, "a type parameter's default", name);
      outside.push(kind === "*" && p.at("*") ? starred(p) : expression(p));
      sawDefault = true;
    } else if (sawDefault) {
      p.defer(`non-default type parameter '${p.text(name)}' follows default type parameter`, name);
    }
  } while (p.eat(",") && !p.at("]"));
  p.expect("]");
  refuseDuplicates(p, names, (name) => `duplicate type parameter '${name}'`);
  return [...names, ...outside];
}

export function refuseDuplicates(
  p: Parser,
  names: Node[],
  message: (name: string) => string,
): void {
  if (names.length < 2) return;
  const seen = new Set<string>();
  for (const node of names) {
    const name = nameOf(p.source, node);
    if (seen.has(name)) p.defer(message(name), node);
    seen.add(name);
  }
}
