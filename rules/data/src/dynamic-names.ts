import type { PythonModule } from "@pyvet/core";

const namespaceBuiltins = new Set(["exec", "globals", "locals", "vars"]);

/** Whether the code can bind or reach variables without naming them. */
export function hasDynamicNames(module: PythonModule): boolean {
  return module.references.some(({ name, variable, node }) => {
    if (variable || !namespaceBuiltins.has(name)) return false;
    // `vars(thing)` reads an object, not the namespace.
    return name !== "vars" || !node.parent?.field("arguments")?.namedChildren.length;
  });
}
