import type { PythonModule, SyntaxNode } from "@pyvet/core";

/** What was called to make an object: `f` for `f()`, for `x` after `x = f()` and in `with f() as x`. */
export function makersOf(module: PythonModule, node: SyntaxNode | undefined): SyntaxNode[] {
  return (node ? module.valuesOf(node) : [])
    .flatMap((value) => [
      value,
      ...(module.referenceOf(value)?.bindings ?? []).map(({ kind, declaration }) =>
        kind === "with" ? declaration.field("value")?.firstChild : undefined,
      ),
    ])
    .flatMap((value) => value?.field("function") ?? []);
}
