import type { SyntaxNode } from "../tree/types.js";
import type { PythonModule } from "../types.js";
import { argumentsOf, type CallArguments } from "../values/call-arguments.js";
import { stringValue } from "../values/string-value.js";
import { lastName } from "./functions.js";

/** What a function is given. */
export type Given = Pick<CallArguments, "all" | "positional">;

/** A call at which a function is run, or is handed over to be run. */
export interface Invocation {
  readonly call: SyntaxNode;
  readonly callee: SyntaxNode;
  /** Present where the function is handed over. */
  readonly given?: Given | undefined;
}

/** The methods by which a task queue runs a function. */
const queueMethods = ["delay", "apply_async"];
const functionKeywords = /^(target|func|function|fn)$/;
const mayBeFunction = /^(identifier|attribute|lambda)$/;

/** What may follow a function's name in a file that invokes it. */
export const invokingEnds = ["(", " as ", ",", ")(", ...queueMethods.map((name) => `.${name}(`)];

/** The last name of a function, or a lambda itself. */
export type FunctionKey = string | SyntaxNode;

/** A name that is imported under another counts as it was. */
export function functionKeyIn(module: PythonModule): (node: SyntaxNode) => FunctionKey | undefined {
  const originals = new Map(module.imports.map(({ alias, member }) => [alias, member]));
  return (node) => {
    if (node.kind === "lambda") return node;
    const written = lastName(node);
    return (node.kind === "identifier" && written && originals.get(written)) || written;
  };
}

export function indexInvocations(module: PythonModule): Map<FunctionKey, Invocation[]> {
  const keyOf = functionKeyIn(module);
  const index = new Map<FunctionKey, Invocation[]>();
  const add = (call: SyntaxNode, callee: SyntaxNode | undefined, given?: Given): void => {
    const key = callee && keyOf(callee);
    if (!callee || !key) return;
    const list = index.get(key) ?? [];
    index.set(key, list);
    list.push({ call, callee, given });
  };
  for (const call of module.nodesOfKind("call")) {
    add(call, call.field("function"));
    for (const { callee, given } of handedOver(call)) add(call, callee, given);
  }
  return index;
}

/** As in `pool.submit(f, a)`, `Thread(target=f, args=(a,))`, `f.delay(a)` and `sync_to_async(f)(a)`. */
function* handedOver(call: SyntaxNode): Generator<Omit<Invocation, "call">> {
  const called = call.field("function");
  const { all, positional } = argumentsOf(call);
  const task = called?.field("object");
  if (task && queueMethods.includes(lastName(called) ?? ""))
    yield { callee: task, given: unpacked({ all, positional }) };
  const wrapped = called?.kind === "call" ? argumentsOf(called).positional : [];
  if (wrapped.length === 1 && wrapped[0]) yield { callee: wrapped[0], given: { all, positional } };
  for (const [index, { keyword, value }] of all.slice(0, -1).entries()) {
    // An executor, a delay or a pattern may come before the function.
    const isPlaced = keyword === undefined ? index < 2 : functionKeywords.test(keyword);
    if (!isPlaced || !mayBeFunction.test(value.kind)) continue;
    const rest = { all: all.slice(index + 1), positional: positional.slice(index + 1) };
    yield { callee: value, given: unpacked(rest) };
  }
}

/** What a function is given by `partial`, and then by a call whose keywords win. */
export function withPreset(given: Given, partial: SyntaxNode): Given {
  const { all, positional } = argumentsOf(partial);
  return {
    all: [...given.all, ...all.slice(1)],
    positional: [...positional.slice(1), ...given.positional],
  };
}

/** Spreads `args=(…)` and `kwargs={…}`, where they are written out. */
function unpacked(given: Given): Given {
  const named = (name: string) => given.all.find(({ keyword }) => keyword === name)?.value;
  const [items, pairs] = [named("args"), named("kwargs")];
  if (!items && !pairs) return given;
  const positional = items && /^(tuple|list)$/.test(items.kind) ? items.namedChildren : [];
  const keywords = (pairs?.namedChildren ?? []).flatMap((pair) => {
    const key = pair.field("key");
    const value = pair.field("value");
    const keyword = key && stringValue(key);
    return keyword && value ? { keyword, value } : [];
  });
  return {
    positional,
    all: [...positional.map((value) => ({ keyword: undefined, value })), ...keywords],
  };
}
