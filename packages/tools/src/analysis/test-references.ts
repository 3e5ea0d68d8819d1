import { nameOf, type PythonModule, type SyntaxNode } from "@pyvet/core";

/** What one test file refers to. */
export interface TestReferences {
  /** Resolved dotted names. A method of `Cart()` is `shop.Cart.total`. */
  readonly names: Set<string>;
  /** Attributes of values whose class cannot be told, such as fixtures. */
  readonly attributes: Set<string>;
}

const untold = new Set(["identifier", "attribute", "call", "subscript", "await"]);

/** An import alone is no reference, and neither is a comment or a string. */
export function referencesOf(
  module: PythonModule,
  isClass: (name: string) => boolean,
): TestReferences {
  const names = new Set<string>();
  const attributes = new Set<string>();
  for (const { node, kind } of module.references) {
    if (kind === "read") for (const name of module.resolve(node)) names.add(name);
  }
  for (const node of module.nodesOfKind("attribute")) {
    const resolved = module.resolve(node);
    for (const name of resolved) names.add(name);
    if (resolved.length > 0) continue;
    const attribute = nameOf(node.field("attribute") as SyntaxNode);
    for (const value of module.valuesOf(node.field("object") as SyntaxNode)) {
      const callee = value.kind === "call" ? value.field("function") : undefined;
      const classes = callee ? module.resolve(callee).filter(isClass) : [];
      for (const name of classes) names.add(`${name}.${attribute}`);
      if (classes.length === 0 && untold.has(value.kind)) attributes.add(attribute);
    }
  }
  return { names, attributes };
}
