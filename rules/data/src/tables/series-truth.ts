import { defineRule, type Edit, type SyntaxNode } from "@pyvet/core";
import { followTables } from "../frames/follow-tables.js";
import type { TruthTest } from "../frames/trace.js";
import { verdict } from "../reach.js";
import { withTable } from "./example-tables.js";

const tight = /^(identifier|attribute|subscript|call|parenthesized_expression|unary_operator)$/;

/** Rewrites a whole run of `and` and `or`, whose order of binding `&` and `|` share. */
function elementwise(node: SyntaxNode, tests: Map<SyntaxNode, TruthTest>): Edit[] | undefined {
  const edits: Edit[] = [];
  const pending = [node];
  for (const part of pending) {
    const operator = part.kind === "boolean_operator" ? part.field("operator") : undefined;
    if (operator) {
      if (!tests.get(part)?.isBetweenSeries) return undefined;
      const { start, end, text } = operator;
      edits.push({ start, end, text: text === "and" ? "&" : "|" });
      pending.push(...part.namedChildren);
    } else if (!tight.test(part.kind)) {
      edits.push({ start: part.start, end: part.end, text: `(${part.text})` });
    }
  }
  return edits.sort((a, b) => a.start - b.start);
}

export const seriesTruth = defineRule({
  id: "series-truth",
  severity: "error",
  description: "A Series or DataFrame under and, or, not, if or a chained comparison.",
  message: "A Series or DataFrame is neither true nor false, so this raises ValueError.",
  note: "Combine conditions with &, | and ~, each in parentheses: (a > 1) & (b < 2). For one answer, use .any(), .all() or .empty.",
  fixSafety: "safe",
  check(run) {
    const tests = followTables(run)?.truthTests;
    if (!tests) return;
    const isPart = (node: SyntaxNode | undefined): boolean =>
      node?.kind === "parenthesized_expression" ? isPart(node.parent) : !!node && tests.has(node);
    for (const { node, reach } of tests.values()) {
      if (isPart(node.parent)) continue;
      const fix = node.kind === "boolean_operator" ? elementwise(node, tests) : undefined;
      run.report(node, { ...verdict(reach), fix });
    }
  },
  tests: {
    valid: withTable([
      "df[(df['price'] > 1) & (df['region'] == 'east')]",
      "if df['price'].max() > 1 and not df.empty:\n    pass",
      "df.apply(lambda row: row['price'] > 1 and row['region'] == 'east', axis=1)",
      "order['price'] > 1 and order['paid']",
    ]),
    invalid: withTable([
      {
        code: "df[df['price'] > 1 and df['price'] < 5 or df['region'].isna()]",
        fixed: "df[(df['price'] > 1) & (df['price'] < 5) | df['region'].isna()]",
        lines: [1],
      },
      "df[1 < df['price'] < 5]",
      "df[df['price'] > 1 & df['price'] < 5]",
      "df[not df['region'].isna()]",
      "if df['price'] > 1:\n    pass",
    ]),
  },
});
