import { builtinNames } from "../language/builtins.js";
import { nameOf } from "../names/identifier.js";
import type { NameTable } from "../names/name-table.js";
import type { ReferenceRecord } from "../names/reference.js";
import type { Reference, Variable } from "../names/types.js";
import type { SyntaxNode } from "../tree/types.js";
import type { Facts } from "../types.js";
import { findCarriers } from "./carriers.js";
import { mayResolve, membersOf, none, reachesGlobals, sourceOf, union } from "./qualified-names.js";
import { stringValue } from "./string-value.js";
import { alternatives } from "./values-of.js";

const DEEPEST = 100;

const lookUps = ["builtins.getattr", "builtins.__import__", "importlib.import_module"];
const moduleGlobals = /^__(annotations|builtins|cached|file|path)__$/;
const classLocals = /^__(firstlineno|module|qualname|type_params)__$/;

/** Undefined when the search went too deep, and `#postponed` must be answered first. */
type Answer = readonly string[] | undefined;

const memberOf = (node: SyntaxNode): SyntaxNode =>
  node.field("attribute") ?? (node.namedChildren.at(-1) as SyntaxNode);

export class Resolver {
  readonly #names: NameTable;
  readonly #facts: Facts;
  readonly #starred: readonly string[];
  readonly #known: Answer[];
  /** Aliases known to stand for nothing, which keeps a long chain of them linear. */
  readonly #settled: Uint8Array;
  readonly #outsideNames = new Map<string, readonly string[]>();
  #carriers: ReadonlySet<Variable> | undefined;
  #postponed: SyntaxNode | undefined;

  constructor(names: NameTable, facts: Facts, nodeCount: number) {
    this.#known = new Array(nodeCount);
    this.#settled = new Uint8Array(nodeCount);
    this.#names = names;
    this.#facts = facts;
    this.#starred = names.imports
      .filter(({ member }) => member === "*")
      .map(({ qualifiedName }) => qualifiedName.slice(0, -1));
  }

  resolve(start: SyntaxNode): readonly string[] {
    let answer = this.#answer(start, 0);
    if (answer) return answer;
    const waiting = [start, this.#postponed as SyntaxNode];
    this.#known[start.id] = none;
    for (let node = waiting.at(-1); node; node = waiting.at(-1)) {
      this.#known[node.id] = undefined;
      answer = this.#answer(node, 0);
      this.#known[node.id] = answer ?? none;
      if (answer) waiting.pop();
      else waiting.push(this.#postponed as SyntaxNode);
    }
    return answer ?? none;
  }

  isDefined(reference: Reference): boolean {
    const { name } = reference;
    if ((reference as ReferenceRecord).mayBeBound) return true;
    if (!reachesGlobals(reference)) return false;
    if (this.#facts.variables.includes(name) || this.#outside(name).length > 0) return true;
    if (classLocals.test(name)) return reference.scope.kind === "class";
    if (name !== "__class__") return moduleGlobals.test(name);
    let scope = reference.scope.parent;
    while (scope && scope.kind !== "class") scope = scope.parent;
    return scope !== undefined;
  }

  /** What a global name means while the code has not bound it. */
  #outside(name: string): readonly string[] {
    let names = this.#outsideNames.get(name);
    if (names) return names;
    const { variables, prebound, target } = this.#facts;
    if (variables.includes(name)) names = none;
    else if (Object.hasOwn(prebound, name)) names = [prebound[name] as string];
    else if (name === "__builtins__") names = ["builtins"];
    else if (builtinNames(target).has(name)) names = [`builtins.${name}`];
    else names = name.startsWith("_") ? none : this.#starred.map((prefix) => prefix + name);
    this.#outsideNames.set(name, names);
    return names;
  }

  #answer(node: SyntaxNode, depth: number): Answer {
    if (!mayResolve(node) || this.#settled[node.id]) return none;
    let answer = this.#known[node.id];
    if (answer) return answer;
    if (node.kind === "identifier") {
      const reference = this.#names.referenceAt[node.id] as ReferenceRecord | undefined;
      if (!reference?.variable) return reference ? this.#outside(reference.name) : none;
      if (this.#isInert(reference)) return none;
    }
    if (depth > DEEPEST) {
      this.#postponed = node;
      return undefined;
    }
    // An expression that depends on itself, as in a loop's `x = x.parent`, adds nothing to itself.
    this.#known[node.id] = none;
    if (node.kind === "attribute" || node.kind === "member_type") {
      answer = this.#answer(node.firstChild as SyntaxNode, depth + 1);
      if (answer?.length) answer = membersOf(answer, nameOf(memberOf(node)));
    } else if (node.kind === "call") answer = this.#lookUpByCall(node, depth + 1);
    else answer = this.#followAliases(node, depth + 1);
    this.#known[node.id] = answer;
    return answer;
  }

  /** Whether a use stands for nothing whichever binding reaches it, as most do. */
  #isInert(reference: ReferenceRecord): boolean {
    const { variable, fallback, name } = reference;
    if (!variable || fallback) return false;
    if (reachesGlobals(reference) && this.#outside(name).length > 0) return false;
    this.#carriers ??= findCarriers(this.#names, (other) => this.#outside(other).length > 0);
    return !this.#carriers.has(variable);
  }

  /** Plain aliases are followed as a set, so that a cycle of them loses no answer. */
  #followAliases(start: SyntaxNode, depth: number): Answer {
    const found: (readonly string[])[] = [];
    let seen: Set<SyntaxNode> | undefined;
    const pending = [start];
    for (const node of pending) {
      const reference = this.#names.referenceAt[node.id] as ReferenceRecord | undefined;
      if (reference && this.#isInert(reference)) continue;
      const sources = reference?.bindings.map(sourceOf) ?? alternatives(node);
      if (!sources || (node !== start && this.#known[node.id]?.length)) {
        const answer = this.#answer(node, depth);
        if (!answer) return undefined;
        if (answer.length > 0) found.push(answer);
        continue;
      }
      if (reference?.mayBeUnbound && reachesGlobals(reference)) {
        const outside = this.#outside(reference.name);
        if (outside.length > 0) found.push(outside);
      }
      for (const source of sources) {
        if (typeof source === "string") found.push([source]);
        else if (source && mayResolve(source) && !this.#settled[source.id] && !seen?.has(source)) {
          // Most trails end within a few steps, and a repeat among those does no harm.
          if (pending.length > 8) seen ??= new Set(pending);
          seen?.add(source);
          pending.push(source);
        }
      }
    }
    if (found.length === 0) for (const node of pending) this.#settled[node.id] = 1;
    return union(found);
  }

  /** `getattr(os, "system")` and `importlib.import_module("os")` are names spelt another way. */
  #lookUpByCall(call: SyntaxNode, depth: number): Answer {
    const callee = this.#answer(call.firstChild as SyntaxNode, depth);
    if (!callee?.length) return callee;
    if (!callee.some((name) => lookUps.includes(name))) return none;
    const [first, second] = call.field("arguments")?.namedChildren ?? [];
    if (first && second && callee.includes("builtins.getattr")) {
      const member = stringValue(second);
      const owners = member ? this.#answer(first, depth) : none;
      return owners && membersOf(owners, member ?? "");
    }
    const module = first && stringValue(first);
    if (module && callee.includes("importlib.import_module")) return [module];
    return module && callee.includes("builtins.__import__") ? module.split(".", 1) : none;
  }
}
