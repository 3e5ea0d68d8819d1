import type { Binding, Import, Reference, Scope } from "./names/types.js";
import type { PythonVersion, SyntaxProblem } from "./syntax/index.js";
import type { SyntaxNode, SyntaxTree, TreeData } from "./tree/types.js";

/** What is known about the code from outside it. */
export interface AnalyzeOptions {
  /** The Python version whose syntax and builtins apply. The default is the newest. */
  readonly target?: PythonVersion | undefined;
  /** Names bound before the code runs, with what they stand for: `{ stats: "scipy.stats" }`. */
  readonly prebound?: Readonly<Record<string, string>> | undefined;
  /** Variables given to the code. They resolve to nothing, and hide builtins and `prebound`. */
  readonly variables?: readonly string[] | undefined;
  /** The package that the code lies in, as `shop.web`. It makes relative imports resolve in full. */
  readonly package?: string | undefined;
  /** Accepts `await`, `async for` and `async with` outside a function, as a notebook does. */
  readonly topLevelAwait?: boolean | undefined;
  /** An earlier version of the source. Only the statements around what has changed are parsed. */
  readonly previous?: PythonModule | undefined;
}

/** How to make an analyzer. */
export interface AnalyzerOptions {
  /** The build of tree-sitter. The default is the addon or, where that cannot load, WebAssembly. */
  readonly backend?: "native" | "wasm" | undefined;
}

/** `AnalyzeOptions` with the defaults filled in. */
export interface Facts {
  readonly target: PythonVersion;
  readonly prebound: Readonly<Record<string, string>>;
  readonly variables: readonly string[];
  readonly package: string | undefined;
}

/** All that `restoreModule` needs to rebuild a module elsewhere. It survives a structured clone. */
export interface ModuleData {
  /** @internal */
  readonly tree: TreeData;
  readonly facts: Facts;
  readonly syntaxError: SyntaxProblem | undefined;
}

/** One analysed source file. Each part is worked out on first use. */
export interface PythonModule extends SyntaxTree {
  readonly target: PythonVersion;
  /** The verdict on the syntax, which follows CPython's `compile()`. */
  readonly syntaxError: SyntaxProblem | undefined;
  /** Every scope, the module's first. */
  readonly scopes: readonly Scope[];
  readonly moduleScope: Scope;
  readonly bindings: readonly Binding[];
  readonly references: readonly Reference[];
  readonly imports: readonly Import[];
  /** The scope in which a node is evaluated: for a default or a decorator, the enclosing one. */
  scopeOf(node: SyntaxNode): Scope;
  /** The scope that a function, lambda, class or comprehension opens for its body. */
  scopeOpenedBy(node: SyntaxNode): Scope | undefined;
  /** The binding that an identifier makes, if it makes one. */
  bindingOf(node: SyntaxNode): Binding | undefined;
  /** The use that an identifier is. An attribute's or a keyword argument's name is none. */
  referenceOf(node: SyntaxNode): Reference | undefined;
  /** Whether a use may find a value: bound, given, builtin, implicit, or under a star import. */
  isDefined(reference: Reference): boolean;
  /**
   * The qualified names that an expression may stand for, such as `builtins.eval` or
   * `pandas.read_pickle`. Empty for the code's own functions, a call's result and the unknown.
   * An import statement stands for each name that it imports.
   */
  resolve(node: SyntaxNode): readonly string[];
  /**
   * The names with `()` that an expression may stand for, such as `requests.Session().get`. They
   * are followed through assignments, `with`, annotations, `self` and the code's own functions.
   */
  resolveInstance(node: SyntaxNode): readonly string[];
  /**
   * The qualified names that a global, or a path from one such as `db.session` or `connect().close`,
   * may stand for. With `moduleName`, the objects of the module's own classes have names too.
   */
  resolveGlobal(path: string, moduleName?: string): readonly string[];
  /** Whether `resolve` has passed its limit of about a million names, and now finds none. */
  readonly gaveUpResolving: boolean;
  /**
   * The expressions that a node may evaluate to, through parentheses, conditionals and assigned
   * names. Where the trail ends unknown, as at a parameter, that identifier is among them.
   */
  valuesOf(node: SyntaxNode): readonly SyntaxNode[];
  /** The value of a string or bytes literal, or of adjacent ones, if nothing is interpolated. */
  stringValue(node: SyntaxNode): string | undefined;
  /**
   * `compute(module)`, worked out once for each function, so that rules can share it. A `WeakMap`
   * would keep the whole module alive until V8's next full collection.
   */
  once<T>(compute: (module: PythonModule) => T): T;
  /** The module as plain data, for `restoreModule` in another thread, process or isolate. */
  toData(): ModuleData;
}

/** Turns source into modules. It holds nothing that needs closing. */
export interface Analyzer {
  readonly backend: "native" | "wasm";
  /** Never throws, whatever the text. */
  analyze(source: string, options?: AnalyzeOptions): PythonModule;
  /**
   * Parses an ast-grep pattern, with no verdict. `$A` and `$$$ARGS` become identifiers, whose
   * `text` keeps the dollar signs.
   */
  parsePattern(pattern: string): SyntaxTree;
}
