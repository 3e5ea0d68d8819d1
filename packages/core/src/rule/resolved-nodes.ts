import type { PythonModule, SyntaxNode } from "@pyvet/analyzer";

/** Every node that stands for a qualified name, once. */
export function resolvedNodes(module: PythonModule): ReadonlySet<SyntaxNode> {
  return module.once(findResolved);
}

/** Whatever resolves is a name that does, or has a child that does. */
function findResolved(module: PythonModule): Set<SyntaxNode> {
  const found = new Set<SyntaxNode>();
  for (const reference of module.references) {
    let node: SyntaxNode | undefined = reference.node;
    for (; node && module.resolve(node).length > 0 && !found.has(node); node = node.parent) {
      found.add(node);
    }
  }
  return found;
}
