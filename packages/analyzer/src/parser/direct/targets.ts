import { startsExpression } from "../../syntax/tokens/kinds.js";
import type { Builder } from "./builder.js";
import { listUntil, primary } from "./primaries.js";

/** What `=` or `for` stores to: one target, or several in a `pattern_list`. */
export function targets(b: Builder): void {
  const mark = b.open();
  target(b);
  if (!b.at(",")) return;
  while (b.eat(",") && startsExpression(b.kind)) target(b);
  b.close("pattern_list", mark);
}

function target(b: Builder): void {
  const mark = b.open();
  if (b.eat("(")) {
    listUntil(b, ")", target);
    b.close("tuple_pattern", mark);
  } else if (b.eat("[")) {
    listUntil(b, "]", target);
    b.close("list_pattern", mark);
  } else if (b.eat("*")) {
    b.name();
    b.close("list_splat_pattern", mark);
  } else primary(b, mark);
}
