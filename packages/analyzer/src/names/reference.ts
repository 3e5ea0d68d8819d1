import type { Point } from "../flow/flow.js";
import { builtinNames } from "../language/builtins.js";
import type { SyntaxNode } from "../tree/types.js";
import { givesValue } from "./binding.js";
import type { ScopeRecord, Summary, VariableRecord } from "./scope.js";
import type { Binding, Reference, ReferenceKind } from "./types.js";

interface Reach {
  readonly bindings: readonly Binding[];
  readonly mayBeUnbound: boolean;
}

const nothing: Reach = { bindings: [], mayBeUnbound: true };

export class ReferenceRecord implements Reference {
  /** Set once the whole module has been walked. */
  variable: VariableRecord | undefined;
  /** The global that a class body reads while its own variable of that name is unbound. */
  fallback: VariableRecord | undefined;
  #reach: Reach | undefined;

  constructor(
    readonly name: string,
    readonly kind: ReferenceKind,
    readonly node: SyntaxNode,
    readonly scope: ScopeRecord,
    readonly inAnnotation: boolean,
    /** Whether Python looks the name up later than the place where it stands. */
    readonly isLazy: boolean,
    readonly point: Point,
  ) {}

  get bindings(): readonly Binding[] {
    return this.#solve().bindings;
  }

  get mayBeUnbound(): boolean {
    return this.#solve().mayBeUnbound;
  }

  #solve(): Reach {
    if (this.#reach) return this.#reach;
    const { variable, fallback } = this;
    let reach = variable ? reachOf(this, variable) : nothing;
    if (fallback && reach.mayBeUnbound) {
      const outer = reachOf(this, fallback);
      reach = { ...outer, bindings: [...reach.bindings, ...outer.bindings] };
    }
    // In `def list(self) -> list[int]` the builtin is meant, however late the annotation is read.
    const isForward = this.isLazy && reach.bindings.length === 0 && !builtinNames().has(this.name);
    if (variable && (isForward || this.kind === "export")) {
      const { all } = summaryOf(fallback ?? variable);
      reach = { bindings: all, mayBeUnbound: all.length === 0 };
    }
    this.#reach = reach;
    return reach;
  }
}

function summaryOf(variable: VariableRecord): Summary {
  if (!variable.summary) {
    const all = variable.bindings.filter(givesValue);
    const foreign = all.filter(({ scope }) => (scope as ScopeRecord).flow !== variable.scope.flow);
    variable.summary = { all, foreign, unboundFor: undefined };
  }
  return variable.summary;
}

function reachOf({ scope, point }: ReferenceRecord, variable: VariableRecord): Reach {
  const { bindings, untouched, deleted } = scope.flow.at(point, variable);
  const summary = summaryOf(variable);
  const { all, foreign } = summary;
  if (scope.flow === variable.scope.flow || !untouched) {
    return {
      bindings: foreign.length === 0 ? bindings : [...new Set([...bindings, ...foreign])],
      mayBeUnbound: untouched || deleted,
    };
  }
  let inner = scope;
  while (inner.parent && inner.parent.flow !== variable.scope.flow) inner = inner.parent;
  summary.unboundFor ??= new Map();
  const unbound = summary.unboundFor.get(inner) ?? mayRunUnbound(inner, variable);
  summary.unboundFor.set(inner, unbound);
  return { bindings: all, mayBeUnbound: deleted || unbound };
}

/** A function is taken to run where the flow around it calls it, and after that flow's end. */
function mayRunUnbound(inner: ScopeRecord, variable: VariableRecord): boolean {
  const { flow } = variable.scope;
  const calls = ((inner.owner?.variable.references ?? []) as ReferenceRecord[])
    .filter(({ node, scope }) => scope.flow === flow && node.fieldName === "function")
    .map(({ point }) => point);
  return [flow.end, ...calls, ...(inner.madeAt ? [inner.madeAt] : [])].some((point) => {
    const { untouched, deleted } = flow.at(point, variable);
    return untouched || deleted;
  });
}
