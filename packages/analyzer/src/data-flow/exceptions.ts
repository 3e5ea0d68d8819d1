import type { SyntaxNode } from "../tree/types.js";
import { lastName } from "./functions.js";
import type { Keys } from "./keys.js";
import type { SourceFile } from "./types.js";
import type { Catching, Value } from "./value.js";

const ANY_CLASS = "Exception";

/** What the name of an `except` clause may hold. */
export function caughtBy(at: SourceFile, clause: SyntaxNode, keys: Keys): Value[] {
  const earlier = handlersOf(clause.parent).filter(({ id }) => id < clause.id);
  const catching = { taken: classesOf(clause), stopped: earlier.flatMap(classesOf) };
  return raisedIn(at, clause.parent?.field("body"), keys, catching);
}

/** The exceptions that may leave a block for a handler: those that it raises, and those of its calls. */
export function raisedIn(
  at: SourceFile,
  block: SyntaxNode | undefined,
  keys: Keys,
  { taken, stopped: outside }: Catching,
): Value[] {
  if (block?.kind !== "block") return [];
  const { module } = at;
  const scope = module.scopeOf(block);
  const places = [...block.descendants("raise_statement"), ...block.descendants("call")];
  return places.flatMap((place): Value[] => {
    const stopped = [...new Set([...outside, ...stoppedWithin(block, place)])].sort();
    if (module.scopeOf(place) !== scope || stopped.includes(ANY_CLASS)) return [];
    if (place.kind === "call") return [{ at, node: place, keys, catching: { taken, stopped } }];
    const [node] = place.namedChildren;
    const name = lastName(node?.field("function") ?? node) ?? "";
    const isTaken = (taken.includes(name) || taken.includes(ANY_CLASS)) && !stopped.includes(name);
    if (!node || !isTaken) return [];
    return [{ at, node, keys, steps: [{ at, node: place, message: "It is raised." }] }];
  });
}

/** The classes that a `try` between a place and its block catches, and does not raise again. */
function stoppedWithin(block: SyntaxNode, place: SyntaxNode): string[] {
  const stopped: string[] = [];
  for (let node = place; node !== block && node.parent; node = node.parent) {
    if (node.fieldName !== "body" || node.parent.kind !== "try_statement") continue;
    const final = handlersOf(node.parent).filter((handler) => !raisesAgain(handler));
    stopped.push(...final.flatMap(classesOf));
  }
  return stopped;
}

function raisesAgain(handler: SyntaxNode): boolean {
  return handler
    .descendants("raise_statement")
    .some(({ namedChildren: [raised] }) => raised?.kind !== "call");
}

function handlersOf(statement: SyntaxNode | undefined): SyntaxNode[] {
  return statement?.namedChildren.filter(({ kind }) => kind === "except_clause") ?? [];
}

function classesOf({ namedChildren }: SyntaxNode): string[] {
  const tests = namedChildren.filter(({ kind }) => kind !== "block");
  return tests.length === 0 ? [ANY_CLASS] : tests.flatMap(namesIn);
}

function namesIn(test: SyntaxNode): string[] {
  const { kind, namedChildren } = test;
  if (kind === "as_pattern") return namedChildren.slice(0, 1).flatMap(namesIn);
  if (kind === "tuple" || kind === "parenthesized_expression")
    return namedChildren.flatMap(namesIn);
  const name = lastName(test);
  return name ? [name === "BaseException" ? ANY_CLASS : name] : [];
}
