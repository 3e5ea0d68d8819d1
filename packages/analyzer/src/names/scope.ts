import { Flow, type Moment } from "../flow/flow.js";
import type { SyntaxNode } from "../tree/types.js";
import type { Binding, Reference, Scope, ScopeKind, Variable } from "./types.js";

/** What a use may find in its variable. */
export interface Reach {
  readonly bindings: readonly Binding[];
  readonly mayBeUnbound: boolean;
}

/** What every use of a variable needs to know of its bindings. */
export interface Summary {
  readonly all: readonly Binding[];
  /** Made through `global` or `nonlocal` by a function, which may run at any time. */
  readonly foreign: readonly Binding[];
  /** Whether another flow than its own binds or deletes it. */
  readonly isShared: boolean;
  /** What reaches every use, where that is the same for all. */
  readonly always: Reach | undefined;
  /** What reaches the uses in each inner function. */
  seenFrom: Map<ScopeRecord, Reach> | undefined;
}

export interface VariableRecord extends Variable {
  readonly scope: ScopeRecord;
  bindings: Binding[];
  references: Reference[];
  summary: Summary | undefined;
  /** The uses that each binding reaches. Set on first use. */
  uses: Map<Binding, Reference[]> | undefined;
}

type Declaration = "global" | "nonlocal";

const undeclared: ReadonlyMap<string, Declaration> = new Map();

export class ScopeRecord implements Scope {
  readonly children: ScopeRecord[] = [];
  readonly variables = new Map<string, VariableRecord>();
  declarations: ReadonlyMap<string, Declaration> = undeclared;
  readonly references: Reference[] = [];
  readonly flow: Flow;
  readonly module: ScopeRecord;
  /** The binding of a function's or class's own name. */
  owner: Binding | undefined;
  /** Where a lambda is made, in the flow around it. */
  madeAt: Moment | undefined;
  /** Where in that flow a function may start to run. Set on first use. */
  startsAt: readonly Moment[] | undefined;
  /** The module that the latest plain `import` of each package names. */
  packages: Map<string, string> | undefined;
  readonly #privatePrefix: string | undefined;

  constructor(
    readonly kind: ScopeKind,
    readonly node: SyntaxNode,
    readonly parent: ScopeRecord | undefined,
    readonly name: string | undefined,
  ) {
    parent?.children.push(this);
    this.module = parent?.module ?? this;
    this.flow = parent && kind !== "function" && kind !== "lambda" ? parent.flow : new Flow();
    const inherited = parent ? parent.#privatePrefix : undefined;
    this.#privatePrefix = kind === "class" ? name?.replace(/^_+/, "") : inherited;
  }

  /** The name under which Python stores a name that is written in this scope. */
  mangle(name: string): string {
    return this.#privatePrefix && name[0] === "_" && name[1] === "_" && !name.endsWith("__")
      ? `_${this.#privatePrefix}${name}`
      : name;
  }

  /** The variable that a mangled name means here. Every scope must have its variables by then. */
  lookUp(name: string): VariableRecord | undefined {
    // A class's names are seen by its own body and the type scopes directly inside it.
    let seesClass = true;
    for (let scope: ScopeRecord | undefined = this; scope; scope = scope.parent) {
      if (seesClass || scope.kind !== "class") {
        const isGlobal =
          scope.declarations !== undeclared && scope.declarations.get(name) === "global";
        if (isGlobal) return this.module.variables.get(name);
        const variable = scope.variables.get(name);
        if (variable) return variable;
      }
      seesClass &&= scope.kind === "type";
    }
    return undefined;
  }

  /** Notes a `global` or `nonlocal` name. */
  redirect(name: string, to: Declaration): void {
    if (this.declarations === undeclared) this.declarations = new Map();
    (this.declarations as Map<string, Declaration>).set(this.mangle(name), to);
  }

  /** This scope's own variable of a mangled name, which is made if need be. */
  declare(name: string): VariableRecord {
    let variable = this.variables.get(name);
    if (!variable) {
      variable = {
        name,
        scope: this,
        bindings: [],
        references: [],
        summary: undefined,
        uses: undefined,
      };
      this.variables.set(name, variable);
    }
    return variable;
  }
}
