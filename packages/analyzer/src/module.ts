import { NameTable } from "./names/name-table.js";
import type { Binding, Import, Reference, Scope } from "./names/types.js";
import type { PythonVersion, SyntaxProblem } from "./syntax/index.js";
import { Tree } from "./tree/tree.js";
import type { SyntaxNode, TreeData } from "./tree/types.js";
import type { Facts, ModuleData, PythonModule } from "./types.js";
import { Instances } from "./values/instances.js";
import { Resolver } from "./values/resolver.js";
import { stringValue } from "./values/string-value.js";
import { valuesOf } from "./values/values-of.js";

interface Parts {
  tree(): TreeData;
  syntaxError(): SyntaxProblem | undefined;
}

export class Module extends Tree implements PythonModule {
  readonly target: PythonVersion;
  readonly #facts: Facts;
  readonly #parts: Parts;
  readonly #computed = new Map<unknown, unknown>();
  #verdict: { readonly problem: SyntaxProblem | undefined } | undefined;
  #table: NameTable | undefined;
  #resolver: Resolver | undefined;
  #instances: Instances | undefined;

  constructor(source: string, facts: Facts, parts: Parts) {
    super(source, parts.tree);
    this.target = facts.target;
    this.#facts = facts;
    this.#parts = parts;
  }

  get syntaxError(): SyntaxProblem | undefined {
    this.#verdict ??= { problem: this.#parts.syntaxError() };
    return this.#verdict.problem;
  }

  once<T>(compute: (module: PythonModule) => T): T {
    if (!this.#computed.has(compute)) this.#computed.set(compute, compute(this));
    return this.#computed.get(compute) as T;
  }

  toData(): ModuleData {
    return { tree: this.data, facts: this.#facts, syntaxError: this.syntaxError };
  }

  get #names(): NameTable {
    this.#table ??= new NameTable(this, this.target);
    return this.#table;
  }

  get #meanings(): Resolver {
    this.#resolver ??= new Resolver(this.#names, this.#facts, this.nodeCount);
    return this.#resolver;
  }

  get scopes(): readonly Scope[] {
    return this.#names.scopes;
  }

  get moduleScope(): Scope {
    return this.#names.scopes[0] as Scope;
  }

  get bindings(): readonly Binding[] {
    return this.#names.bindings;
  }

  get references(): readonly Reference[] {
    return this.#names.references;
  }

  get imports(): readonly Import[] {
    return this.#names.imports;
  }

  scopeOf(node: SyntaxNode): Scope {
    return this.#names.scopeOf(node);
  }

  scopeOpenedBy(node: SyntaxNode): Scope | undefined {
    return this.#names.openedBy.get(node.id);
  }

  bindingOf(node: SyntaxNode): Binding | undefined {
    return this.#names.bindingOf(node);
  }

  referenceOf(node: SyntaxNode): Reference | undefined {
    return this.#names.referenceAt[node.id];
  }

  isDefined(reference: Reference): boolean {
    return this.#meanings.isDefined(reference);
  }

  resolve(node: SyntaxNode): readonly string[] {
    return this.#meanings.resolve(node);
  }

  resolveInstance(node: SyntaxNode): readonly string[] {
    this.#instances ??= new Instances(this, this.#facts.package);
    return this.#instances.resolve(node);
  }

  resolveGlobal(path: string, moduleName?: string): readonly string[] {
    this.#instances ??= new Instances(this, this.#facts.package);
    return this.#instances.resolveGlobal(path, moduleName);
  }

  get gaveUpResolving(): boolean {
    return this.#resolver?.gaveUp ?? false;
  }

  valuesOf(node: SyntaxNode): readonly SyntaxNode[] {
    return valuesOf(node, this.#names.referenceAt);
  }

  stringValue(node: SyntaxNode): string | undefined {
    return stringValue(node);
  }
}

/** Rebuilds a module from its `toData()`, with no parser. */
export function restoreModule(data: ModuleData): PythonModule {
  const { tree, facts, syntaxError } = data;
  return new Module(tree.source, facts, { tree: () => tree, syntaxError: () => syntaxError });
}
