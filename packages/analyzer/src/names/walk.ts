import type { Flow } from "../flow/flow.js";
import { fieldIdOf, kindIdOf, kindNames } from "../tree/grammar.js";
import type { SyntaxNode, SyntaxTree } from "../tree/types.js";
import { BindingRecord } from "./binding.js";
import { nameOf } from "./identifier.js";
import { ReferenceRecord } from "./reference.js";
import { ScopeRecord } from "./scope.js";
import type { BindingKind, Import, ReferenceKind, ScopeKind } from "./types.js";

/** A node to evaluate, or something to do at that moment. */
export type Step = SyntaxNode | (() => void) | undefined;

/** For each kind of node that does more than evaluate its children in order, its steps. */
export type Handlers = Record<
  string,
  (node: SyntaxNode, walk: Walk) => readonly Step[] | undefined
>;

/** How the expression at hand is evaluated. */
export interface Mode {
  readonly scope: ScopeRecord;
  readonly inAnnotation: boolean;
  /** Strings here hold types. */
  readonly inType: boolean;
  readonly isLazy: boolean;
  /** It may be skipped, as the right of `and` may. */
  readonly isOptional: boolean;
}

const IDENTIFIER = kindIdOf("identifier");
const MEMBER_TYPE = kindIdOf("member_type");
const NAME = fieldIdOf("name");
const ATTRIBUTE = fieldIdOf("attribute");

/** The handlers by `kindId`. */
export function indexHandlers(handlers: Handlers): (Handlers[string] | undefined)[] {
  return kindNames.map((kind, id) => (kindIdOf(kind) === id ? handlers[kind] : undefined));
}

/** Visits a module in Python's order of evaluation. It keeps its own stack, so any depth is safe. */
export class Walk {
  readonly scopes: ScopeRecord[] = [];
  readonly bindings: BindingRecord[] = [];
  readonly references: ReferenceRecord[] = [];
  readonly imports: Import[] = [];
  /** The nodes at which the scope changes, by id. */
  readonly regions = new Map<number, ScopeRecord>();
  /** The names imported from `typing`, with their names there; `*` for the module itself. */
  readonly typingNames = new Map<string, string>();
  mode: Mode;
  /** Pairs of numbers are runs of node ids. */
  readonly #stack: (number | (() => void))[] = [];

  constructor(
    readonly tree: SyntaxTree,
    public lazyAnnotations: boolean,
  ) {
    const scope = new ScopeRecord("module", tree.root, undefined, undefined);
    this.scopes.push(scope);
    this.mode = { scope, inAnnotation: false, inType: false, isLazy: false, isOptional: false };
  }

  get flow(): Flow {
    return this.mode.scope.flow;
  }

  run(handlers: ReturnType<typeof indexHandlers>): void {
    const { tree } = this;
    const { kindIds, fieldIds, parents } = tree.data;
    const stack = this.#stack;
    this.next([tree.root]);
    for (let top = stack.pop(); top !== undefined; top = stack.pop()) {
      if (typeof top === "function") {
        top();
        continue;
      }
      const last = stack.pop() as number;
      for (let id = top; id <= last; id++) {
        const kind = kindIds[id] as number;
        if (kind === IDENTIFIER) {
          const field = fieldIds[id];
          if (field === NAME || field === ATTRIBUTE) continue;
          if (kindIds[parents[id] as number] !== MEMBER_TYPE) this.use(tree.node(id));
          continue;
        }
        const handler = handlers[kind];
        if (!handler) continue;
        const node = tree.node(id);
        const steps = handler(node, this);
        if (!steps) continue;
        if (node.lastId < last) stack.push(last, node.lastId + 1);
        this.next(steps);
        break;
      }
    }
  }

  /** Takes these steps before any that are waiting. */
  next(steps: readonly Step[]): void {
    for (let index = steps.length - 1; index >= 0; index--) {
      const step = steps[index];
      if (typeof step === "function") this.#stack.push(step);
      else if (step) this.#stack.push(step.lastId, step.id);
    }
  }

  /** A step that takes others in a changed mode. */
  within(change: Partial<Mode>, steps: readonly Step[]): Step {
    if (!steps.some(Boolean)) return undefined;
    return () => {
      const outer = this.mode;
      this.mode = {
        scope: change.scope ?? outer.scope,
        inAnnotation: change.inAnnotation ?? outer.inAnnotation,
        inType: change.inType ?? outer.inType,
        isLazy: change.isLazy ?? outer.isLazy,
        isOptional: change.isOptional ?? outer.isOptional,
      };
      const restore = (): void => {
        this.mode = outer;
      };
      this.#stack.push(restore);
      this.next(steps);
    };
  }

  open(kind: ScopeKind, node: SyntaxNode, parent: ScopeRecord, name?: string): ScopeRecord {
    const scope = new ScopeRecord(kind, node, parent, name);
    this.scopes.push(scope);
    return scope;
  }

  /** Notes that these nodes lie in a scope. */
  place(scope: ScopeRecord, nodes: readonly (SyntaxNode | undefined)[]): void {
    for (const node of nodes) if (node) this.regions.set(node.id, scope);
  }

  use(node: SyntaxNode, kind: ReferenceKind = "read", name = nameOf(node)): void {
    if (name === "") return;
    const { scope, inAnnotation } = this.mode;
    const isLazy = this.mode.isLazy || kind === "quoted" || kind === "export";
    const { now } = scope.flow;
    const reference = new ReferenceRecord(name, kind, node, scope, inAnnotation, isLazy, now);
    scope.references.push(reference);
    this.references.push(reference);
  }

  /** With `keep`, what the name held before may still be its value. */
  bind(
    kind: BindingKind,
    node: SyntaxNode,
    declaration: SyntaxNode,
    value?: SyntaxNode,
    keep = false,
  ): BindingRecord {
    const binding = new BindingRecord(kind, node, declaration, this.mode.scope, value);
    this.bindings.push(binding);
    if (kind === "deletion") this.flow.bind(binding, "unbind");
    else if (kind !== "annotation") this.flow.bind(binding, keep ? "maybe-bind" : "bind");
    return binding;
  }
}
