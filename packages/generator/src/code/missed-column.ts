import type { CheckContext, PythonModule, SyntaxNode } from "@pyvet/core";
import type { Mending } from "./stand-ins.js";
import type { Failure } from "./types.js";

const fold = (name: string): string => name.toLowerCase().replace(/[\s_]/g, "");

/** Respells a column that the checker could not follow, once a KeyError has named it. */
export function respellMissedColumn(
  module: PythonModule,
  { variables = {} }: CheckContext,
  error: Failure["error"],
): Mending[] {
  if (error?.type !== "KeyError") return [];
  const columns = Object.values(variables).flatMap(({ columns = [] }) => columns);
  const quoted = error.message.matchAll(/'([^']+)'|Column not found: ([^']+)/g);
  return [...new Set(Array.from(quoted, ([, a, b]) => a ?? b ?? ""))].flatMap((missed) => {
    const alike = new Set(columns.map(({ name }) => name).filter((n) => fold(n) === fold(missed)));
    const [column] = alike;
    if (!column || alike.size > 1 || column === missed || /['"\\\n]/.test(column)) return [];
    const edits = module
      .nodesOfKind("string")
      .filter((node) => module.stringValue(node) === missed && !isData(node))
      .map(({ start, end, text }) => ({ start, end, text: text.replace(missed, () => column) }));
    const change = `Changed the column "${missed}" to "${column}".`;
    return edits.length > 0 ? { edits, change } : [];
  });
}

/** A value that is compared, or a key of the answer, must stay as it was written. */
function isData({ parent, fieldName }: SyntaxNode): boolean {
  const inCall = parent?.parent?.parent?.kind === "argument_list";
  return parent?.kind === "comparison_operator" || (fieldName === "key" && !inCall);
}
