import { endsExpression, startsExpression, type TokenKind } from "../../syntax/tokens/kinds.js";
import { type Builder, decline } from "./builder.js";
import { lambda } from "./definitions.js";
import { primary } from "./primaries.js";

const [OR, AND, NOT, COMPARISON, UNARY, POWER] = [1, 2, 3, 4, 11, 12];

// tree-sitter's order, in which `^` binds tighter than `&`.
// biome-ignore format: a table
const PRECEDENCE: ReadonlyMap<TokenKind, number> = new Map([
  ["or", OR], ["and", AND],
  ["<", COMPARISON], ["<=", COMPARISON], ["==", COMPARISON], ["!=", COMPARISON], [">=", COMPARISON],
  [">", COMPARISON], ["in", COMPARISON], ["not", COMPARISON], ["is", COMPARISON],
  ["|", 5], ["&", 6], ["^", 7], ["<<", 8], [">>", 8], ["+", 9], ["-", 9],
  ["*", 10], ["@", 10], ["/", 10], ["%", 10], ["//", 10], ["**", POWER],
]);

export function expression(b: Builder): void {
  const mark = b.open();
  if (b.at("name") && endsExpression(b.peek(1))) b.name();
  else if (b.at("lambda")) lambda(b);
  else if (b.at("name") && b.peek(1) === ":=") namedExpression(b, mark);
  else {
    disjunction(b);
    if (!b.eat("if")) return;
    disjunction(b);
    b.take("else");
    expression(b);
    b.close("conditional_expression", mark);
  }
}

function namedExpression(b: Builder, mark: number): void {
  b.name();
  b.field("name");
  b.take();
  // A conditional is not taken: tree-sitter reads `x := a if b else c` as `(x := a) if b else c`.
  disjunction(b);
  b.field("value");
  b.close("named_expression", mark);
}

export function disjunction(b: Builder): void {
  operation(b, 0);
}

/** An operand, with the operators after it that bind tighter than `floor`. */
function operation(b: Builder, floor: number): void {
  const mark = b.open();
  operand(b, mark);
  for (let level = precedenceAt(b); level > floor; level = precedenceAt(b)) {
    if (level === COMPARISON) {
      comparison(b, mark);
      continue;
    }
    b.field("left");
    b.take();
    b.field("operator");
    operation(b, level === POWER ? UNARY : level);
    b.field("right");
    b.close(level <= AND ? "boolean_operator" : "binary_operator", mark);
  }
}

function precedenceAt(b: Builder): number {
  return PRECEDENCE.get(b.kind) ?? 0;
}

function operand(b: Builder, mark: number): void {
  if (b.at("name")) primary(b, mark);
  else if (b.eat("not")) {
    operation(b, NOT);
    b.field("argument");
    b.close("not_operator", mark);
  } else if (b.eat("-") || b.eat("+") || b.eat("~")) {
    b.field("operator");
    operation(b, UNARY);
    b.field("argument");
    b.close("unary_operator", mark);
  } else if (b.eat("await")) {
    operation(b, UNARY);
    b.close("await", mark);
  } else primary(b, mark);
}

function comparison(b: Builder, mark: number): void {
  while (precedenceAt(b) === COMPARISON) {
    const operator = b.open();
    const first = b.kind;
    b.take();
    if (first === "not" || (first === "is" && b.at("not"))) {
      b.take();
      b.closeToken(first === "not" ? "not in" : "is not", operator);
    }
    b.field("operators");
    operation(b, COMPARISON);
  }
  b.close("comparison_operator", mark);
}

/** One expression, or several in an `expression_list`. */
export function expressions(b: Builder): void {
  const mark = b.open();
  expression(b);
  if (!b.at(",")) return;
  while (b.eat(",") && startsExpression(b.kind)) expression(b);
  b.close("expression_list", mark);
}

/** What may stand on the right of `=`. */
export function assignedValue(b: Builder): void {
  const mark = b.open();
  if (!b.eat("yield")) {
    expressions(b);
    return;
  }
  if (b.eat("from")) expression(b);
  else if (startsExpression(b.kind)) expressions(b);
  b.close("yield", mark);
}

/** An expression, or one after `*` or `**`. */
export function item(b: Builder): void {
  if (!b.at("*") && !b.at("**")) {
    expression(b);
    return;
  }
  const mark = b.open();
  const kind = b.at("*") ? "list_splat" : "dictionary_splat";
  b.take();
  expression(b);
  if (kind === "list_splat" && b.last === "conditional_expression") decline();
  b.close(kind, mark);
}
