import type { RuleRun, Scope, SyntaxNode } from "@pyvet/core";

/**
 * Makes a test of whether a node is in a `try`, of its own function, that has a handler matching
 * `errors`. It remembers the way up, which the operands of a long chain share.
 */
export function catchTest(errors: RegExp): (node: SyntaxNode) => boolean {
  const known = new Map<SyntaxNode, boolean>();
  return (node) => {
    const way: SyntaxNode[] = [];
    let isCaught: boolean | undefined;
    for (let child = node; isCaught === undefined; child = child.parent ?? child) {
      way.push(child);
      isCaught = known.get(child) ?? parentCatches(child, errors);
    }
    for (const step of way) known.set(step, isCaught);
    return isCaught;
  };
}

/** Undefined if that is for a node further up to say. */
function parentCatches({ parent, fieldName }: SyntaxNode, errors: RegExp): boolean | undefined {
  if (!parent || parent.kind === "function_definition" || parent.kind === "lambda") return false;
  if (parent.kind === "with_statement") {
    return errors.test(parent.namedChildren[0]?.text ?? "") || undefined;
  }
  if (parent.kind !== "try_statement" || fieldName !== "body") return undefined;
  const handlers = parent.children.filter(({ kind }) => kind === "except_clause");
  const names = handlers.map((handler) => handler.field("value")?.text ?? "BaseException");
  return names.some((name) => errors.test(name)) || undefined;
}

/** Whether a scope hands out its variables as a dict, so that any may be read or made unnamed. */
export function exposesNames(scope: Scope, builtins: readonly string[]): boolean {
  return scope.references.some(({ name, variable }) => !variable && builtins.includes(name));
}

/** Whether the code is a file among others, and no snippet that stands alone. */
export function isInFolder({ context, file }: Pick<RuleRun, "context" | "file">): boolean {
  return context.folderHasInit !== undefined && !file.startsWith("<");
}
