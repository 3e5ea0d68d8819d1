import { argumentsOf, defineRule, type PythonModule, type SyntaxNode } from "@pyvet/core";
import { followTables } from "../frames/follow-tables.js";
import { withOrders } from "./example-tables.js";

/** Methods that give a changed copy. Those that summarise, such as `head`, are only a look. */
const changing = new Set(
  `dropna fillna ffill bfill interpolate drop drop_duplicates sort_values sort_index rename replace
  reset_index set_index reindex astype convert_dtypes assign query merge join round clip abs where
  mask explode strip lstrip rstrip lower upper title`.split(/\s+/),
);
const converting = ["pandas.to_datetime", "pandas.to_numeric", "pandas.to_timedelta"];

/** The variable of which an expression is a part or a changed copy. */
function subjectOf(node: SyntaxNode | undefined): SyntaxNode | undefined {
  let part = node;
  while (part && /^(attribute|subscript|call)$/.test(part.kind)) {
    if (part.kind === "call") {
      const { all, hasSplat } = argumentsOf(part);
      const inPlace = all.some(
        ({ keyword, value }) => keyword === "inplace" && value.text !== "False",
      );
      const method = part.field("function")?.field("attribute")?.text ?? "";
      if (inPlace || hasSplat || !changing.has(method)) return undefined;
    }
    part = part.firstChild;
  }
  return part?.kind === "identifier" ? part : undefined;
}

/** Whether the code goes on to use what a variable holds, in a statement after this one. */
function isUsedAfter(subject: SyntaxNode, statement: SyntaxNode, module: PythonModule): boolean {
  const { name, variable } = module.referenceOf(subject) ?? {};
  const last = module.once(lastUses).get(variable ?? name) ?? 0;
  return last >= statement.end;
}

function lastUses(module: PythonModule): Map<unknown, number> {
  const uses = new Map<unknown, number>();
  for (const { name, variable, node } of module.references) {
    uses.set(variable ?? name, Math.max(node.start, uses.get(variable ?? name) ?? 0));
  }
  return uses;
}

/** A notebook shows a cell's last value. In its code, a call of this name begins each cell. */
function endsCell({ parent }: SyntaxNode): boolean {
  let next = parent?.nextSibling;
  while (next?.kind === "comment") next = next.nextSibling;
  return /^(if )?__pyvet_ipython__\d+\(/.test(next?.text ?? "");
}

export const discardedResult = defineRule({
  id: "discarded-result",
  severity: "warning",
  doubt: true,
  description: "A method that gives a changed copy of a table, whose result is thrown away.",
  message: "This gives a changed copy, which is thrown away.",
  note: "Assign the result, or remove the line.",
  check(run) {
    for (const call of followTables(run)?.bareCalls ?? []) {
      const callee = call.field("function") as SyntaxNode;
      const isConversion = run.resolves(callee, converting) !== undefined;
      const subject = subjectOf(isConversion ? argumentsOf(call).all[0]?.value : call);
      // In a `try` it may be there to see whether it raises.
      if (!subject || call.closest("try_statement", "with_statement")) continue;
      if (run.context.sourceKind === "notebook" && endsCell(call)) continue;
      if (!isUsedAfter(subject, call, run.module)) continue;
      const method = callee.field("attribute")?.text;
      run.report(call, {
        message: `${method}() gives a changed copy, which is thrown away, so ${subject.text} stays as it was.`,
      });
    }
  },
  tests: {
    valid: withOrders([
      "df = df.dropna()\nlen(df)",
      "df.dropna(inplace=True)\nlen(df)",
      "df.sort_values('year')",
      "df.sort_values('year').head()\nlen(df)",
      "try:\n    df['weight'].astype(int)\nexcept ValueError:\n    print(df)",
      "names.sort_values()\nprint(names, df)",
    ]),
    invalid: withOrders([
      { code: "df.dropna(subset=['region'])\nlen(df)", message: "df stays as it was" },
      "df.sort_values('year').reset_index(drop=True)\ndf.iloc[0]",
      "df['item'].str.lower()\ndf['item'].nunique()",
      "pd.to_numeric(df['weight'])\ndf.describe()",
    ]),
  },
});
