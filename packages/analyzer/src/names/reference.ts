import { END, type Flow, type Moment } from "../flow/flow.js";
import { holdsBinding } from "../flow/state.js";
import { builtinNames } from "../language/builtins.js";
import type { SyntaxNode } from "../tree/types.js";
import { givesValue } from "./binding.js";
import type { Reach, ScopeRecord, Summary, VariableRecord } from "./scope.js";
import type { Binding, Reference, ReferenceKind, Scope } from "./types.js";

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
    readonly moment: Moment,
  ) {}

  get bindings(): readonly Binding[] {
    return this.#solve().bindings;
  }

  /** Whether `bindings` has any. After many branches, listing them for each use is quadratic. */
  get mayBeBound(): boolean {
    const { variable, scope, moment } = this;
    if (!variable) return false;
    const { always, all, isShared, foreign } = summaryOf(variable);
    if (always) return true;
    const isOwn = variable.scope.flow === scope.flow;
    if (isOwn ? foreign.length > 0 : !isShared && all.length > 0) return true;
    if (isOwn && holdsBinding(scope.flow.held(moment, variable))) return true;
    return this.bindings.length > 0;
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

const flowOf = (scope: Scope): Flow => (scope as ScopeRecord).flow;

function summaryOf(variable: VariableRecord): Summary {
  if (!variable.summary) {
    const { bindings } = variable;
    const isForeign = ({ scope }: Binding): boolean => flowOf(scope) !== variable.scope.flow;
    const all = bindings.every(givesValue) ? bindings : bindings.filter(givesValue);
    const isShared = bindings.some(isForeign);
    const foreign = isShared ? all.filter(isForeign) : nothing.bindings;
    const isFixed = bindings.length === 1 && all[0]?.kind === "parameter";
    const always = isFixed ? { bindings: all, mayBeUnbound: false } : undefined;
    variable.summary = { all, foreign, isShared, always, seenFrom: undefined };
  }
  return variable.summary;
}

function reachOf({ scope, moment }: ReferenceRecord, variable: VariableRecord): Reach {
  const { all, foreign, isShared, always } = summaryOf(variable);
  // Most uses are of a parameter or an outer name, and need no flow to be solved.
  if (always) return always;
  const isInner = scope.flow !== variable.scope.flow;
  if (isInner && !isShared) return reachFromInside(scope, variable);
  const { bindings, untouched, deleted } = scope.flow.at(moment, variable);
  if (isInner && untouched) {
    return deleted ? { bindings: all, mayBeUnbound: true } : reachFromInside(scope, variable);
  }
  return {
    bindings: foreign.length === 0 ? bindings : [...new Set([...bindings, ...foreign])],
    mayBeUnbound: untouched || deleted,
  };
}

/** A function sees any value that an outer variable is ever given. */
function reachFromInside(scope: ScopeRecord, variable: VariableRecord): Reach {
  let inner = scope;
  while (inner.parent && inner.parent.flow !== variable.scope.flow) inner = inner.parent;
  const summary = summaryOf(variable);
  summary.seenFrom ??= new Map();
  let reach = summary.seenFrom.get(inner);
  if (!reach) {
    reach = { bindings: summary.all, mayBeUnbound: mayRunUnbound(inner, variable) };
    summary.seenFrom.set(inner, reach);
  }
  return reach;
}

/** A function is taken to run where the flow around it calls it, and after that flow's end. */
function mayRunUnbound(inner: ScopeRecord, variable: VariableRecord): boolean {
  const { flow } = variable.scope;
  const isUnboundAt = (moment: Moment): boolean => {
    const { untouched, deleted } = flow.at(moment, variable);
    return untouched || deleted;
  };
  inner.startsAt ??= startsOf(inner, flow);
  return inner.startsAt.some(isUnboundAt);
}

function startsOf({ owner, madeAt }: ScopeRecord, flow: Flow): Moment[] {
  const calls = ((owner?.variable.references ?? []) as ReferenceRecord[])
    .filter(({ node, scope }) => scope.flow === flow && node.fieldName === "function")
    .map(({ moment }) => moment);
  return [...new Set([END, ...calls, madeAt ?? END])];
}
