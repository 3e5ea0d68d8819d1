import { type Builder, decline } from "./builder.js";
import { expression } from "./expressions.js";
import { callArguments, listUntil } from "./primaries.js";
import { endLine, suite } from "./statements.js";

export function definition(b: Builder): void {
  const mark = b.open();
  if (b.at("@")) {
    while (b.at("@")) decorator(b);
    definition(b);
    b.field("definition");
    b.close("decorated_definition", mark);
    return;
  }
  const isClass = b.at("class");
  b.eat("async");
  b.take();
  b.name();
  b.field("name");
  if (!isClass) signature(b);
  else if (b.at("(")) {
    callArguments(b);
    b.field("superclasses");
  }
  suite(b, "body");
  b.close(isClass ? "class_definition" : "function_definition", mark);
}

function decorator(b: Builder): void {
  const mark = b.open();
  b.take();
  expression(b);
  endLine(b);
  b.close("decorator", mark);
}

function signature(b: Builder): void {
  const mark = b.open();
  b.take("(");
  listUntil(b, ")", typedParameter);
  b.close("parameters", mark);
  b.field("parameters");
  if (!b.eat("->")) return;
  annotation(b);
  b.field("return_type");
}

export function lambda(b: Builder): void {
  const mark = b.open();
  b.take();
  if (!b.at(":")) {
    const parameters = b.open();
    do parameter(b, false);
    while (b.eat(",") && !b.at(":"));
    b.close("lambda_parameters", parameters);
    b.field("parameters");
  }
  b.take(":");
  expression(b);
  b.field("body");
  b.close("lambda", mark);
}

function typedParameter(b: Builder): void {
  parameter(b, true);
}

function parameter(b: Builder, mayHaveType: boolean): void {
  const mark = b.open();
  if (b.at("/")) b.wrap("positional_separator");
  else if (b.at("*") && b.peek(1) !== "name") b.wrap("keyword_separator");
  else if (b.at("name")) b.name();
  else {
    const kind = b.at("*") ? "list_splat_pattern" : "dictionary_splat_pattern";
    b.take();
    b.name();
    b.close(kind, mark);
  }
  const hasType = mayHaveType && b.eat(":");
  if (hasType) {
    annotation(b);
    b.field("type");
  }
  if (b.eat("=")) {
    b.field("name", mark);
    expression(b);
    b.field("value");
    b.close(hasType ? "typed_default_parameter" : "default_parameter", mark);
  } else if (hasType) b.close("typed_parameter", mark);
}

/** To tree-sitter, a type that begins `Name[` is made of types, and any other is an expression. */
export function annotation(b: Builder): void {
  const mark = b.open();
  singleType(b);
  while (b.eat("|")) {
    singleType(b);
    b.close("union_type", mark);
    b.close("type", mark);
  }
}

function singleType(b: Builder): void {
  const mark = b.open();
  if (b.at("name") && b.peek(1) === "[") {
    if (["print", "exec", "match", "case"].some((word) => b.atWord(word))) decline();
    b.name();
    const parameters = b.open();
    b.take();
    listUntil(b, "]", annotation);
    b.close("type_parameter", parameters);
    b.close("generic_type", mark);
  } else expression(b);
  b.close("type", mark);
}
