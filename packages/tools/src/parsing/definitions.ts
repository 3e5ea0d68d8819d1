import { nameOf, type SyntaxNode } from "@pyvet/core";

/** The name of a function or class. */
export function definedName(definition: SyntaxNode): string {
  return nameOf(definition.field("name") as SyntaxNode);
}

/** The nearest function or class around a node. */
export function ownerOf(node: SyntaxNode): SyntaxNode | undefined {
  return node.closest("function_definition", "class_definition");
}

/** `Cart.total` for a method, and `outer.inner` for a nested function. */
export function qualifiedName(definition: SyntaxNode): string {
  const owner = ownerOf(definition);
  return (owner ? `${qualifiedName(owner)}.` : "") + definedName(definition);
}

/** A definition with its decorators. */
export function withDecorators(definition: SyntaxNode): SyntaxNode {
  return definition.parent?.kind === "decorated_definition" ? definition.parent : definition;
}
