import type { PythonVersion } from "../syntax/index.js";
import type { SyntaxNode, SyntaxTree } from "../tree/types.js";
import { annotations } from "./annotations.js";
import { assignments } from "./assignments.js";
import type { BindingRecord } from "./binding.js";
import { control } from "./control.js";
import { definitions } from "./definitions.js";
import { imports } from "./imports.js";
import type { VariableRecord } from "./scope.js";
import type { Binding, Import, Reference, Scope } from "./types.js";
import { indexHandlers, Walk } from "./walk.js";

const handlers = indexHandlers({
  ...annotations,
  ...assignments,
  ...control,
  ...definitions,
  ...imports,
});

const bySource = (a: { node: SyntaxNode }, b: { node: SyntaxNode }): number =>
  a.node.id - b.node.id;

/** Every scope, binding, use and import of a module, in source order. */
export class NameTable {
  readonly scopes: readonly Scope[];
  readonly bindings: readonly Binding[];
  readonly references: readonly Reference[];
  readonly imports: readonly Import[];
  /** By node id. */
  readonly bindingAt: (Binding | undefined)[];
  readonly referenceAt: (Reference | undefined)[];
  readonly openedBy = new Map<number, Scope>();
  readonly #walk: Walk;
  #scopeAt: Scope[] | undefined;

  constructor(tree: SyntaxTree, target: PythonVersion) {
    const walk = new Walk(tree, target === "3.14");
    walk.run(handlers);
    this.#walk = walk;
    this.bindingAt = new Array(tree.nodeCount);
    this.referenceAt = new Array(tree.nodeCount);
    this.scopes = walk.scopes;
    this.imports = walk.imports;
    this.bindings = walk.bindings.sort(bySource);
    this.references = walk.references.sort(bySource);
    for (const scope of walk.scopes) this.openedBy.set(scope.node.id, scope);

    // A `nonlocal` name may be bound first by the inner function, so the owners go first.
    const owned = walk.bindings.map(ownVariable);
    walk.bindings.forEach((binding, index) => {
      const name = binding.scope.mangle(binding.name);
      binding.variable =
        owned[index] ?? binding.target.lookUp(name) ?? binding.target.declare(name);
      binding.variable.bindings.push(binding);
      this.bindingAt[binding.node.id] = binding;
    });

    for (const reference of walk.references) {
      const name = reference.scope.mangle(reference.name);
      const variable = reference.scope.lookUp(name);
      reference.variable = variable;
      variable?.references.push(reference);
      if (variable?.scope.kind === "class" && reference.kind !== "delete") {
        reference.fallback = reference.scope.module.variables.get(name);
        reference.fallback?.references.push(reference);
      }
      if (reference.node.kind === "identifier") this.referenceAt[reference.node.id] = reference;
    }
  }

  scopeOf(node: SyntaxNode): Scope {
    if (!this.#scopeAt) {
      const { tree, regions, scopes } = this.#walk;
      const { parents } = tree.data;
      const found = new Array<Scope>(parents.length);
      found[0] = scopes[0] as Scope;
      for (const [id, scope] of regions) found[id] = scope;
      for (let id = 1; id < parents.length; id++)
        found[id] ??= found[parents[id] as number] as Scope;
      this.#scopeAt = found;
    }
    return this.#scopeAt[node.id] as Scope;
  }
}

function ownVariable({ name, scope, target }: BindingRecord): VariableRecord | undefined {
  const stored = scope.mangle(name);
  const declared = target.declarations.get(stored);
  if (declared === "nonlocal") return undefined;
  return (declared === "global" ? target.module : target).declare(stored);
}
