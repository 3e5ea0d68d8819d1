import type { SyntaxNode } from "@pyvet/core";
import {
  boundName,
  headText,
  moduleOf,
  type Statement,
  statementText,
  type Written,
} from "./statement.js";
import type { Style } from "./style.js";

const sectionNames: Record<string, string> = {
  future: "__future__",
  standard: "standard library",
  "third-party": "third-party",
  "first-party": "local",
  relative: "relative",
};

/** The first way in which a block differs from its sorted form, line wrapping aside. */
export function findDisorder(
  statements: readonly Statement[],
  sorted: readonly Statement[],
  style: Style,
  { spacing = true } = {},
): { node: SyntaxNode; message: string } | undefined {
  const { classify } = style;
  const at = (statement: Statement, message: string) => ({
    node: (statement.written as Written).node,
    message,
  });
  const label = (statement: Statement): string =>
    sectionNames[classify(statement)] ?? classify(statement);
  const places = new Map(sorted.map((statement, index) => [statement, index]));
  for (const [index, statement] of statements.entries()) {
    const place = places.get(statement);
    if (place === undefined) return at(statement, whyRewritten(statement, sorted, style));
    const previous = statements[index - 1];
    if (!previous || place > (places.get(previous) as number)) continue;
    const order = `${quote(statement)} should come before ${quote(previous)}`;
    if (classify(previous) === classify(statement)) return at(statement, `${order}.`);
    return at(statement, `${order}: ${label(statement)} imports precede ${label(previous)} ones.`);
  }
  if (!spacing) return undefined;
  for (const [index, statement] of statements.entries()) {
    const previous = statements[index - 1];
    if (!previous) continue;
    const isApart = statement.written?.followsBlankLine;
    const isOneSection = classify(previous) === classify(statement);
    const groups = isOneSection
      ? "`import` and `from` statements"
      : `${label(previous)} and ${label(statement)} imports`;
    if (style.gap(previous, statement) > 0) {
      if (!isApart) return at(statement, `A blank line is missing between ${groups}.`);
    } else if (isApart && statement.above.length === 0) {
      const parted = isOneSection ? `${label(statement)} imports` : groups;
      return at(statement, `A blank line splits the ${parted}.`);
    }
  }
  return undefined;
}

function quote(statement: Statement): string {
  const isShort = statement.names.length === 1;
  return `\`${isShort ? statementText(statement) : `${headText(statement)} …`}\``;
}

function whyRewritten(statement: Statement, sorted: readonly Statement[], style: Style): string {
  const { from, names } = statement;
  if (names.length > 1 && from === undefined) return "Several modules are imported on one line.";
  if (names.length > 1 && from && style.isSingleLine(from)) {
    return "This project imports one name in each statement.";
  }
  const siblings = sorted.filter((item) => item.from === from && item.isLazy === statement.isLazy);
  if (names.length > 1 && names.some(({ alias }) => alias) && siblings.length > 1) {
    return `Each name imported from \`${from}\` with \`as\` belongs in a statement of its own.`;
  }
  const merged = siblings.find((item) => item.names.length > 1);
  if (names.length > 1 && merged?.names.length === names.length) {
    return `The names imported from \`${from}\` are out of order.`;
  }
  return `\`${moduleOf(statement)}\` is imported more than once.`;
}

/**
 * Whether every name still ends up with the same value. Order decides that when two imports bind
 * one name, and a `*` may bind any.
 */
export function keepsBindings(before: readonly Statement[], after: readonly Statement[]): boolean {
  const [first, second] = [outcome(before), outcome(after)];
  return (
    first.stars.join() === second.stars.join() &&
    first.values.size === second.values.size &&
    [...first.values].every(([name, value]) => second.values.get(name) === value)
  );
}

function outcome(statements: readonly Statement[]) {
  const stars: string[] = [];
  const values = new Map<string, string>();
  for (const { from, isLazy, names } of statements) {
    for (const name of names) {
      if (name.name === "*") stars.push(`${from}`);
      else
        values.set(
          boundName(name),
          `${from} ${name.alias ? name.name : ""} ${stars.length} ${isLazy}`,
        );
    }
  }
  return { stars, values };
}
