import type { TokenKind } from "../../syntax/tokens/kinds.js";
import { type Builder, decline } from "./builder.js";
import { assignedValue, disjunction, expression, item } from "./expressions.js";
import { strings } from "./strings.js";
import { targets } from "./targets.js";

/** An atom with its attributes, calls and subscripts. */
export function primary(b: Builder, mark: number): void {
  if (b.at("name")) b.name();
  else atom(b, mark);
  for (;;) {
    const { kind } = b;
    if (kind === ".") {
      b.field("object");
      b.take();
      b.name();
      b.field("attribute");
      b.close("attribute", mark);
    } else if (kind === "(") {
      b.field("function");
      callArguments(b);
      b.field("arguments");
      b.close("call", mark);
    } else if (kind === "[") {
      b.field("value");
      b.take();
      listUntil(b, "]", subscript);
      b.close("subscript", mark);
    } else return;
  }
}

/** Items with commas between them, and the bracket that ends them. */
export function listUntil(b: Builder, bracket: TokenKind, read: (b: Builder) => void): void {
  while (!b.at(bracket)) {
    read(b);
    if (!b.eat(",")) break;
  }
  b.take(bracket);
}

const INTEGER = /0[xob]|[\d_]+(?![\d_.]|e[\d+-])/iy;

function atom(b: Builder, mark: number): void {
  if (b.at("string") || b.at("bytes") || b.at("f-string")) strings(b, mark);
  else if (b.at("number")) {
    INTEGER.lastIndex = b.start;
    b.leaf(INTEGER.test(b.source) ? "integer" : "float");
  } else if (b.at("None")) b.leaf("none");
  else if (b.at("True")) b.leaf("true");
  else if (b.at("False")) b.leaf("false");
  else if (b.at("...")) b.leaf("ellipsis");
  else if (b.eat("(")) b.close(parentheses(b), mark);
  else if (b.eat("[")) b.close(display(b, "]", item) ? "list_comprehension" : "list", mark);
  else if (b.eat("{")) b.close(braces(b), mark);
  else decline();
}

/** From after an opening bracket to its closing one. Returns whether it is a comprehension. */
function display(b: Builder, bracket: TokenKind, read: (b: Builder) => void): boolean {
  if (b.eat(bracket)) return false;
  read(b);
  return restOfDisplay(b, bracket, read);
}

function restOfDisplay(b: Builder, bracket: TokenKind, read: (b: Builder) => void): boolean {
  const isComprehension = b.at("for") || b.at("async");
  if (isComprehension) clauses(b);
  if (b.eat(",")) listUntil(b, bracket, read);
  else b.take(bracket);
  return isComprehension;
}

function parentheses(b: Builder): string {
  if (b.eat(")")) return "tuple";
  if (b.at("yield")) assignedValue(b);
  else item(b);
  if (b.eat(")")) return "parenthesized_expression";
  return restOfDisplay(b, ")", item) ? "generator_expression" : "tuple";
}

function braces(b: Builder): string {
  if (b.eat("}")) return "dictionary";
  entry(b);
  const kind = b.last === "pair" || b.last === "dictionary_splat" ? "dictionary" : "set";
  if (!restOfDisplay(b, "}", entry)) return kind;
  return kind === "set" ? "set_comprehension" : "dictionary_comprehension";
}

function entry(b: Builder): void {
  const mark = b.open();
  item(b);
  if (!b.at(":")) return;
  b.field("key");
  b.take();
  expression(b);
  b.field("value");
  b.close("pair", mark);
}

function clauses(b: Builder): void {
  b.field("body");
  while (b.at("for") || b.at("async") || b.at("if")) {
    const mark = b.open();
    if (b.eat("if")) {
      disjunction(b);
      b.close("if_clause", mark);
      continue;
    }
    b.eat("async");
    b.take("for");
    targets(b);
    b.field("left");
    b.take("in");
    disjunction(b);
    b.field("right");
    b.close("for_in_clause", mark);
  }
}

export function callArguments(b: Builder): void {
  const mark = b.open();
  b.take("(");
  b.close(display(b, ")", argument) ? "generator_expression" : "argument_list", mark);
}

function argument(b: Builder): void {
  if (!b.at("name") || b.peek(1) !== "=") {
    item(b);
    return;
  }
  const mark = b.open();
  b.name();
  b.field("name");
  b.take();
  expression(b);
  b.field("value");
  b.close("keyword_argument", mark);
}

function subscript(b: Builder): void {
  const mark = b.open();
  if (!b.at(":")) expression(b);
  if (b.at(":")) {
    while (b.eat(":")) if (!b.at(":") && !b.at(",") && !b.at("]")) expression(b);
    b.close("slice", mark);
  }
  b.field("subscript");
}
