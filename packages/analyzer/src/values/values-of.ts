import type { Reference } from "../names/types.js";
import type { SyntaxNode } from "../tree/types.js";

/** The operands that an expression evaluates to one of; undefined if it makes its own value. */
export function alternatives(node: SyntaxNode): (SyntaxNode | undefined)[] | undefined {
  switch (node.kind) {
    case "parenthesized_expression":
    case "type":
      return [node.namedChildren[0]];
    case "named_expression":
      return [node.field("value")];
    case "boolean_operator":
      return [node.field("left"), node.field("right")];
    case "conditional_expression":
      return [node.namedChildren[0], node.namedChildren[2]];
    default:
      return undefined;
  }
}

export function valuesOf(
  start: SyntaxNode,
  referenceAt: readonly (Reference | undefined)[],
): SyntaxNode[] {
  const values: SyntaxNode[] = [];
  const seen = new Set([start]);
  for (const node of seen) {
    const reference = referenceAt[node.id];
    const next = reference?.bindings.map(({ value }) => value) ?? alternatives(node);
    if (!next || next.includes(undefined) || reference?.mayBeUnbound) values.push(node);
    for (const item of next ?? []) if (item) seen.add(item);
  }
  return values.sort((a, b) => a.id - b.id);
}
