import { defineRule, type RuleRun, type SyntaxNode } from "@pyvet/core";

/** Each operator of a comparison that is of one of these kinds, with its two operands. */
function links(node: SyntaxNode, kinds: readonly string[]): [SyntaxNode, SyntaxNode[]][] {
  const found: [SyntaxNode, SyntaxNode[]][] = [];
  node.fields("operators").forEach((operator, place) => {
    if (!kinds.includes(operator.kind)) return;
    found.push([operator, node.namedChildren.slice(place, place + 2)]);
  });
  return found;
}

const equalities = ["==", "!="];
const identities = ["is", "is not"];

const queryCalls =
  /(^|\.)(filter|where|having|and_|or_|not_|(outer)?join|case|when|order_by|any|has)$/;
const queryLibraries = /sqlalchemy|^(sqlmodel|peewee|tinydb|beanie|pypika|pony|odmantic)\b/;

/** Whether a comparison builds a query, in which `== None` is the way to write IS NULL. */
function buildsQuery(node: SyntaxNode, { module, context }: RuleRun): boolean {
  const isColumn = ({ text }: SyntaxNode): boolean =>
    /(^|\.)([A-Z]\w*|c|cls)\.\w+(\[.*\])?$/.test(text);
  const holder = node.closest("call", "lambda", "block", "subscript");
  const isArgument = queryCalls.test(holder?.field("function")?.text ?? "");
  const paths = [context.package ?? "", ...module.imports.map(({ module: path }) => path)];
  const usesLibrary = paths.some((path) => queryLibraries.test(path));
  const hasColumn = node.namedChildren.some(isColumn);
  const isPassed = /^(argument_list|keyword_argument)$/.test(node.parent?.kind ?? "");
  if (isArgument || isPassed) return usesLibrary || hasColumn;
  const isKept = hasColumn || node.parent?.kind === "lambda";
  return isKept && usesLibrary && node.fieldName !== "condition";
}

/** Whether a test asserts what an object's own `==` or `!=` makes of None. */
function testsEquality(node: SyntaxNode, operator: string, { context }: RuleRun): boolean {
  const statement = node.closest("assert_statement", "expression_statement");
  if (!context.isTest || !/^(self\.)?assert/.test(statement?.text ?? "")) return false;
  const test = node.closest("function_definition")?.field("name")?.text ?? "";
  return (
    operator === "!=" ||
    /^assert not\b|assertFalse/.test(statement?.text ?? "") ||
    /_(eq|ne|cmp)(_|$)|equal|compar/i.test(test)
  );
}

export const noneComparison = defineRule({
  id: "none-comparison",
  severity: "warning",
  codes: { ruff: ["E711", "none-comparison"], pylint: ["C0121", "singleton-comparison"] },
  message: "None is compared by equality, which an object can redefine.",
  note: "Use `is None` or `is not None`; for the cells of a column, .isna() or .notna().",
  // Arrays and query builders give `==` a meaning of their own.
  fixSafety: "unsafe",
  visit: {
    comparison_operator(node, run) {
      for (const [{ start, end, text }, operands] of links(node, equalities)) {
        const [left, right] = operands;
        if (!left || !right || !operands.some(({ kind }) => kind === "none")) continue;
        if (buildsQuery(node, run)) continue;
        const word = text === "==" ? "is" : "is not";
        const spaced = `${left.end === start ? " " : ""}${word}${right.start === end ? " " : ""}`;
        run.report(
          { start: left.start, end: right.end },
          {
            severity: testsEquality(node, text, run) ? "info" : undefined,
            fix: { start, end, text: spaced },
          },
        );
      }
    },
  },
  tests: {
    valid: [
      "x is None",
      "x == 'None'",
      "x == y is None",
      "query.filter(User.email == None)",
      "import sqlalchemy\ncheck(lambda column: column == None)",
    ],
    invalid: [
      { code: "x == None", fixed: "x is None" },
      { code: "None!=x", fixed: "None is not x" },
    ],
  },
});

const literals = /^(string|concatenated_string|integer|float|list|dictionary|set)$/;

export const literalIdentity = defineRule({
  id: "literal-identity",
  severity: "warning",
  codes: { ruff: ["F632", "is-literal"], pylint: ["R0123", "literal-comparison"] },
  message: "`is` asks for the same object, which an equal number, text or list need not be.",
  note: "Use == or !=.",
  fixSafety: "unsafe",
  visit: {
    comparison_operator(node, { report }) {
      for (const [{ start, end, text }, operands] of links(node, identities)) {
        // `0 is None` is what none-comparison asks for.
        if (operands.some(({ kind }) => kind === "none")) continue;
        if (!operands.some(({ kind }) => literals.test(kind))) continue;
        report(node, { fix: { start, end, text: text === "is" ? "==" : "!=" } });
      }
    },
  },
  tests: {
    valid: ["x is None or x is True", "x == 1000", "0 is None"],
    invalid: [
      { code: "x is 1000", fixed: "x == 1000" },
      { code: "x is not 'a'", fixed: "x != 'a'" },
    ],
  },
});
