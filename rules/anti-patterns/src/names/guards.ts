import type { PythonModule, Scope, SyntaxNode } from "@pyvet/core";

/** Whether a node is in a `try`, of its own function, that has a handler matching `errors`. */
export function isCaught(node: SyntaxNode, errors: RegExp): boolean {
  for (let child = node; child.parent; child = child.parent) {
    const { parent } = child;
    if (parent.kind === "function_definition" || parent.kind === "lambda") break;
    if (parent.kind === "with_statement" && errors.test(parent.namedChildren[0]?.text ?? "")) {
      return true;
    }
    if (parent.kind !== "try_statement" || child.fieldName !== "body") continue;
    const handlers = parent.children.filter(({ kind }) => kind === "except_clause");
    const names = handlers.map((handler) => handler.field("value")?.text ?? "BaseException");
    if (names.some((name) => errors.test(name))) return true;
  }
  return false;
}

/** Whether a scope hands out its variables as a dict, so that any may be read or made unnamed. */
export function exposesNames(scope: Scope, builtins: readonly string[]): boolean {
  return scope.references.some(({ name, variable }) => !variable && builtins.includes(name));
}

/** Whether code may add globals that no statement names. */
export function addsGlobals(module: PythonModule): boolean {
  return /\bglobals\(\)(\.update|\.setdefault|\[[^\]]*\]\s*=[^=])/.test(module.source);
}
