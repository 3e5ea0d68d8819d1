import { isAugmented, startsExpression } from "../../syntax/tokens/kinds.js";
import { type Builder, decline } from "./builder.js";
import { annotation } from "./definitions.js";
import { assignedValue, expression, expressions } from "./expressions.js";
import { importStatement } from "./imports.js";
import { targets } from "./targets.js";

/** A statement that has no block. Returns its kind. */
export function simpleStatement(b: Builder): string {
  const { kind } = b;
  switch (kind) {
    case "import":
    case "from":
      return importStatement(b);
    case "return":
    case "del":
    case "raise":
      b.take();
      if (startsExpression(b.kind)) expressions(b);
      if (b.eat("from")) {
        expression(b);
        b.field("cause");
      }
      return kind === "return"
        ? "return_statement"
        : kind === "del"
          ? "delete_statement"
          : "raise_statement";
    case "assert":
    case "global":
    case "nonlocal":
      b.take();
      do expression(b);
      while (b.eat(","));
      return `${kind}_statement`;
    case "pass":
    case "break":
    case "continue":
      b.take();
      return `${kind}_statement`;
    default:
      if (storesAhead(b)) assignment(b);
      else if (b.at("yield")) assignedValue(b);
      else {
        do expression(b);
        while (b.eat(",") && startsExpression(b.kind));
      }
      return "expression_statement";
  }
}

/** Whether a target comes next: an `=` or `:` follows, outside brackets and before any lambda. */
function storesAhead(b: Builder): boolean {
  for (let ahead = 0, depth = 0; ; ahead++) {
    const kind = b.peek(ahead);
    if (kind === "name" || kind === ".") continue;
    if (kind === "(" || kind === "[" || kind === "{") depth++;
    else if (kind === ")" || kind === "]" || kind === "}") depth--;
    else if (depth > 0) continue;
    else if (kind === "newline" || kind === ";" || kind === "lambda") return false;
    else if (kind === "=" || kind === ":" || isAugmented(kind)) return true;
  }
}

function assignment(b: Builder): void {
  const mark = b.open();
  targets(b);
  b.field("left");
  const isPlain = !isAugmented(b.kind);
  if (b.eat(":")) {
    annotation(b);
    b.field("type");
  } else if (isPlain && !b.at("=")) decline();
  if (!isPlain || b.at("=")) {
    b.take();
    if (!isPlain) b.field("operator");
    if (storesAhead(b)) assignment(b);
    else assignedValue(b);
    b.field("right");
  }
  b.close(isPlain ? "assignment" : "augmented_assignment", mark);
}
