import type { Binding } from "../names/types.js";
import type { SyntaxNode } from "../tree/types.js";
import type { PythonModule } from "../types.js";

/** They ask whether a value is there, or of what type, and not whether it is safe. */
const plainTests = /^(builtins|os)\./;

/** Whether a binding replaces a value that has failed a check, as in `if not known(a): a = "home"`. */
export function isFallback(module: PythonModule, { node, value, variable }: Binding): boolean {
  const condition = node.closest("block")?.parent?.field("condition");
  if (!value || condition?.parent?.kind !== "if_statement") return false;
  const usesIn = (part: SyntaxNode): SyntaxNode[] =>
    part
      .descendants("identifier")
      .filter((name) => module.referenceOf(name)?.variable === variable);
  return usesIn(value).length === 0 && usesIn(condition).some((use) => isExamined(module, use));
}

function isExamined(module: PythonModule, { parent, nextSibling }: SyntaxNode): boolean {
  if (parent?.kind === "comparison_operator") return nextSibling?.kind === "not in";
  const callee = parent?.kind === "argument_list" ? parent.parent?.field("function") : undefined;
  return !!callee && !module.resolve(callee).some((name) => plainTests.test(name));
}
