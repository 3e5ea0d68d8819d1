import type { Variable } from "../names/types.js";
import type { SyntaxNode } from "../tree/types.js";
import type { PythonModule } from "../types.js";
import { argumentsOf } from "../values/call-arguments.js";
import { lastName } from "./functions.js";
import { heldFunctions, indexHeld } from "./held-functions.js";
import type { Defined, Meanings } from "./meanings.js";
import type { SourceFile } from "./types.js";
import type { Caller } from "./value.js";

/** A function whose callers are sought. */
export interface Sought {
  readonly definition: SyntaxNode;
  readonly names: readonly string[];
  /** For a `__call__`, its class and that class's bases. Otherwise empty. */
  readonly classes: readonly SyntaxNode[];
}

/** Where a file puts the function in a container or a `partial`, or names one of its classes. */
export function mentionsIn(meanings: Meanings, file: SourceFile, sought: Sought): SyntaxNode[] {
  const { definition, names, classes } = sought;
  if (classes.length > 0) {
    const classNames = classes.map(lastName);
    return file.module.nodesOfKind("identifier").filter(({ text }) => classNames.includes(text));
  }
  return [definition, ...names]
    .flatMap((key) => file.module.once(indexHeld).get(key) ?? [])
    .filter((held) => meanings.runBy(file, held).some(({ node }) => node === definition));
}

/** The globals through which other files get at some nodes: those around them, and those that return these. */
export function exportsOf(module: PythonModule, nodes: readonly SyntaxNode[]): string[] {
  const around = (inner: readonly SyntaxNode[]): Variable[] =>
    [...module.moduleScope.variables.values()].filter(({ bindings }) =>
      bindings.some(({ declaration }) => inner.some((node) => declaration.contains(node))),
    );
  const holders = around(nodes);
  const returns = holders
    .flatMap(({ references }) => references)
    .flatMap(({ node }) => node.closest("return_statement") ?? []);
  return [...holders, ...around(returns)].map(({ name }) => name);
}

/** The calls in one file that run the function as an object's `__call__`, or through what holds it. */
export function unnamedCalls(
  meanings: Meanings,
  at: SourceFile,
  { definition, classes }: Sought,
  exported: ReadonlySet<string>,
): Caller[] {
  const runOf = (one: Defined) => meanings.run(one).find(({ node }) => node === definition);
  const isItsObject = (one: Defined): boolean =>
    one.kind === "object" && (!!runOf(one) || (!!one.isOpen && classes.includes(one.node)));
  return at.module.nodesOfKind("call").flatMap((call): Caller[] => {
    const callee = call.field("function") as SyntaxNode;
    if (!mayBeHeld(at.module, callee, exported)) return [];
    if (classes.length > 0 && meanings.definitionsOf(at, callee).some(isItsObject))
      return [{ at, call, isBound: true }];
    return heldFunctions(meanings, at, callee).flatMap((held) => {
      const called = runOf(held);
      if (!called) return [];
      const isBound = called.kind === "method";
      return { at, call, isBound, given: argumentsOf(call), preset: held.preset };
    });
  });
}

/** To look up every function and method that a file calls would open most of the project. */
function mayBeHeld(
  module: PythonModule,
  callee: SyntaxNode,
  exported: ReadonlySet<string>,
): boolean {
  const imported = module.resolve(callee);
  if (imported.length > 0)
    return imported.some((name) => name.split(".").some((part) => exported.has(part)));
  return callee.kind !== "attribute" || module.once(assignedNames).has(lastName(callee));
}

function assignedNames(module: PythonModule): Set<string | undefined> {
  return new Set(module.nodesOfKind("assignment").map((node) => lastName(node.field("left"))));
}
