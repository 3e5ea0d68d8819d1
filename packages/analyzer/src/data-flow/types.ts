import type { SyntaxNode } from "../tree/types.js";
import type { PythonModule } from "../types.js";

/** One file of a project, parsed. */
export interface SourceFile {
  readonly file: string;
  readonly module: PythonModule;
}

/** A node, with the file that it lies in. */
export interface Place extends SourceFile {
  readonly node: SyntaxNode;
}

/** One place on a value's way. Lines and columns are as in a diagnostic. */
export interface TraceStep {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  /** What happens to the value here. */
  message: string;
}

/** A condition that shows an expression to be safe wherever it is known to have held. */
export interface Guard {
  /** One with `not in`, `!=` or `is not` shows it where it has failed. */
  readonly condition: SyntaxNode;
  readonly checked: SyntaxNode;
}

/** What a search for a value's origin looks for. A test of a call is also tried on what it calls. */
export interface FlowQuery {
  /** Tried on each expression and each parameter that the value is made from. */
  readonly isSource?: ((place: Place) => boolean) | undefined;
  /** The search goes no further through such an expression. */
  readonly isSanitizer?: ((place: Place) => boolean) | undefined;
  readonly guardsIn?: ((file: SourceFile) => readonly Guard[]) | undefined;
  /** Whether all that cannot be seen is a source too, as a parameter or a library's result. */
  readonly unknown?: boolean | undefined;
  /** With `false`, the search ends at the parameters of the function in which it began. */
  readonly callers?: boolean | undefined;
  /**
   * With `false`, a value is not followed where it is only assumed to go: from an argument of a
   * function that cannot be read to its result, from one attribute to the whole object, or past a
   * check that replaces it when it fails, or a pydantic validator that may refuse it.
   */
  readonly guesses?: boolean | undefined;
}

/** The source that a value came from. */
export interface Origin extends Place {
  /** For a message: `the parameter name`, or `input() (line 3)`. */
  readonly description: string;
  /** From the source to the value. Of a very long way, the later steps are left out. */
  readonly trace: readonly TraceStep[];
}

/** How values move through one file, and through the files that it calls or is called by. */
export interface DataFlow {
  /** Returns a search for a node's nearest source. It remembers what it has seen, so reuse it. */
  tracer(query: FlowQuery): (node: SyntaxNode) => Origin | undefined;
  /** The expressions and assignments of this file that a value is made from: up to 1,000, the nearest first. */
  partsOf(node: SyntaxNode): SyntaxNode[];
  /** The project's functions, lambdas and classes that a node may stand for. It lies in this file, or in `from`. */
  definitionsOf(node: SyntaxNode, from?: SourceFile): Place[];
  /** The calls of a function in the project, less those of its tests. Those of `__init__` are the calls of its class. */
  callersOf(definition: SyntaxNode, from?: SourceFile): Place[];
  /** The names with `()` that a node stands for by way of other files, as for an imported `session`. */
  instancesOf(node: SyntaxNode, from?: SourceFile): string[];
  /** The other names that a node stands for by way of other files, as `flask.request` after `from .compat import request`. */
  reExportsOf(node: SyntaxNode, from?: SourceFile): string[];
  /** False for code after `return`, `raise`, `sys.exit()` and the like, or under `if False`. */
  isReachable(node: SyntaxNode): boolean;
}
