import type { SyntaxNode } from "../tree/types.js";
import { nameOf } from "./identifier.js";
import type { ScopeRecord, VariableRecord } from "./scope.js";
import type { Binding, BindingKind, Import, Reference } from "./types.js";

export class BindingRecord implements Binding {
  readonly name: string;
  /** Set once the whole module has been walked. */
  variable!: VariableRecord;
  import: Import | undefined;

  constructor(
    readonly kind: BindingKind,
    readonly node: SyntaxNode,
    readonly declaration: SyntaxNode,
    readonly scope: ScopeRecord,
    readonly value: SyntaxNode | undefined,
  ) {
    this.name = nameOf(node);
  }

  /** The scope whose declarations govern the name: `:=` binds outside its comprehension. */
  get target(): ScopeRecord {
    let scope = this.scope;
    while (this.kind === "walrus" && scope.kind === "comprehension" && scope.parent) {
      scope = scope.parent;
    }
    return scope;
  }

  get references(): readonly Reference[] {
    let uses = this.variable.uses;
    if (!uses) {
      uses = new Map(this.variable.bindings.map((binding) => [binding, []]));
      for (const reference of this.variable.references) {
        for (const binding of reference.bindings) uses.get(binding)?.push(reference);
      }
      this.variable.uses = uses;
    }
    return uses.get(this) ?? [];
  }
}

export function givesValue(binding: Binding): boolean {
  return binding.kind !== "annotation" && binding.kind !== "deletion";
}
