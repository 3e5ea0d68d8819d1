import type { CheckContext, RuleExample } from "@pyvet/core";

const context: CheckContext = {
  prebound: { pd: "pandas" },
  variables: {
    df: { kind: "table", columns: [{ name: "region" }, { name: "price" }, { name: "Units Sold" }] },
  },
};

/** Gives each example a table `df`, with the columns region, price and Units Sold. */
export function withTable(examples: readonly (string | RuleExample)[]): RuleExample[] {
  return examples.map((item) => ({
    context,
    ...(typeof item === "string" ? { code: item } : item),
  }));
}
