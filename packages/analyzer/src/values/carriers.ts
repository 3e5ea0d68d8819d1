import { withItem } from "../names/lists.js";
import type { NameTable } from "../names/name-table.js";
import type { ReferenceRecord } from "../names/reference.js";
import type { Variable } from "../names/types.js";
import type { SyntaxNode } from "../tree/types.js";
import { reachesGlobals, sourceOf } from "./qualified-names.js";
import { alternatives } from "./values-of.js";

/**
 * The variables that may ever hold an import or an outside name, or a member of one, whatever the
 * order of the code. Most hold none, and their uses resolve to nothing with no flow solved.
 */
export function findCarriers(
  { bindings, referenceAt }: NameTable,
  isOutside: (name: string) => boolean,
): ReadonlySet<Variable> {
  const carriers = new Set<Variable>();
  const takers = new Map<Variable, Variable[]>();
  const link = (from: Variable | undefined, to: Variable): void => {
    if (from) takers.set(from, withItem(takers.get(from) ?? [], to));
  };
  const pending: (SyntaxNode | undefined)[] = [];
  for (const binding of bindings) {
    const { variable } = binding;
    const source = sourceOf(binding);
    if (typeof source === "string") carriers.add(variable);
    else if (source) pending.push(source);
    while (pending.length > 0) {
      const node = pending.pop();
      const use = node && (referenceAt[node.id] as ReferenceRecord | undefined);
      if (!use) {
        if (node) addOrigins(node, pending);
      } else if (reachesGlobals(use) && isOutside(use.name)) carriers.add(variable);
      else {
        link(use.variable, variable);
        link(use.fallback, variable);
      }
    }
  }
  for (const carrier of carriers)
    for (const taker of takers.get(carrier) ?? []) carriers.add(taker);
  return carriers;
}

/** Adds the parts of an expression, one of which must resolve if it does. */
function addOrigins(node: SyntaxNode, origins: (SyntaxNode | undefined)[]): void {
  if (node.kind === "attribute" || node.kind === "member_type") origins.push(node.firstChild);
  else if (node.kind !== "call") origins.push(...(alternatives(node) ?? []));
  else if (isGivenText(node)) origins.push(node.firstChild);
}

/** A call stands for a name only as `getattr(os, "system")` does. */
function isGivenText(call: SyntaxNode): boolean {
  const items = call.field("arguments")?.namedChildren ?? [];
  return items.some(({ kind }) => kind === "string" || kind === "concatenated_string");
}
