import { builtinNames } from "../language/builtins.js";
import { nameOf } from "../names/identifier.js";
import type { NameTable } from "../names/name-table.js";
import type { Binding, Reference } from "../names/types.js";
import type { SyntaxNode } from "../tree/types.js";
import type { Facts } from "../types.js";
import { stringValue } from "./string-value.js";
import { alternatives } from "./values-of.js";

/** `x = x.a if c else x.b`, over and over, would otherwise double the names each time. */
const MOST_NAMES = 64;
const LONGEST_NAME = 256;

const none: readonly string[] = [];
const moduleGlobals = /^__(annotations|builtins|cached|file|path)__$/;
const classLocals = /^__(firstlineno|module|qualname|type_params)__$/;

/** Finds what expressions stand for. A step that needs another's answer yields that node. */
type Search = Generator<SyntaxNode, readonly string[], readonly string[]>;

export class Resolver {
  readonly #names: NameTable;
  readonly #facts: Facts;
  readonly #starred: readonly string[];
  readonly #known = new Map<number, readonly string[]>();
  /** Aliases known to stand for nothing, which keeps a long chain of them linear. */
  readonly #settled = new Set<number>();

  constructor(names: NameTable, facts: Facts) {
    this.#names = names;
    this.#facts = facts;
    this.#starred = names.imports
      .filter(({ member }) => member === "*")
      .map(({ qualifiedName }) => qualifiedName.slice(0, -1));
  }

  resolve(start: SyntaxNode): readonly string[] {
    let answer = this.#known.get(start.id);
    if (answer) return answer;
    if (!mayResolve(start) || this.#settled.has(start.id)) return none;
    if (start.kind === "identifier") {
      const reference = this.#names.referenceAt.get(start.id);
      if (!reference?.variable) return reference ? this.#outside(reference.name) : none;
    }
    const stack: [SyntaxNode, Search][] = [[start, this.#search(start)]];
    // An expression that depends on itself, as in a loop's `x = x.parent`, adds nothing to itself.
    this.#known.set(start.id, none);
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const { done, value } = top[1].next(answer ?? none);
      if (done) {
        answer = value;
        this.#known.set(top[0].id, value);
        stack.pop();
        continue;
      }
      answer = this.#known.get(value.id);
      if (answer || !mayResolve(value)) continue;
      this.#known.set(value.id, none);
      stack.push([value, this.#search(value)]);
    }
    return answer ?? none;
  }

  isDefined(reference: Reference): boolean {
    const { name } = reference;
    if (reference.bindings.length > 0) return true;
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
    const { variables, prebound, target } = this.#facts;
    if (variables.includes(name)) return none;
    if (Object.hasOwn(prebound, name)) return [prebound[name] as string];
    if (name === "__builtins__") return ["builtins"];
    if (builtinNames(target).has(name)) return [`builtins.${name}`];
    return name.startsWith("_") ? none : this.#starred.map((prefix) => prefix + name);
  }

  *#search(start: SyntaxNode): Search {
    if (start.kind === "attribute" || start.kind === "member_type") {
      const member = start.namedChildren.at(-1) as SyntaxNode;
      return membersOf(yield start.firstChild as SyntaxNode, nameOf(member));
    }
    if (start.kind === "call") return yield* this.#lookUpByCall(start);
    // Plain aliases are followed here, as a set, so that a cycle of them loses no answer.
    const found = new Set<string>();
    const seen = new Set([start]);
    for (const node of seen) {
      const reference = this.#names.referenceAt.get(node.id);
      const sources = reference?.bindings.map(sourceOf) ?? alternatives(node);
      const known = node === start ? undefined : this.#known.get(node.id);
      if (!sources || known?.length) {
        if (node !== start) for (const name of yield node) found.add(name);
        continue;
      }
      if (reference?.mayBeUnbound && reachesGlobals(reference)) {
        for (const name of this.#outside(reference.name)) found.add(name);
      }
      for (const source of sources) {
        if (typeof source === "string") found.add(source);
        else if (source && !this.#settled.has(source.id) && mayResolve(source)) seen.add(source);
      }
    }
    if (found.size === 0) for (const node of seen) this.#settled.add(node.id);
    return [...found];
  }

  /** `getattr(os, "system")` and `importlib.import_module("os")` are names spelt another way. */
  *#lookUpByCall(call: SyntaxNode): Search {
    const [first, second] = call.field("arguments")?.namedChildren ?? [];
    if (!first || (first.kind !== "string" && second?.kind !== "string")) return none;
    const callee = yield call.firstChild as SyntaxNode;
    if (callee.length === 0) return none;
    const member = second && callee.includes("builtins.getattr") ? stringValue(second) : undefined;
    if (member) return membersOf(yield first, member);
    const module = stringValue(first);
    if (module && callee.includes("importlib.import_module")) return [module];
    return module && callee.includes("builtins.__import__") ? module.split(".", 1) : none;
  }
}

const resolvable = new Set([
  "identifier",
  "attribute",
  "member_type",
  "call",
  "parenthesized_expression",
  "type",
  "named_expression",
  "boolean_operator",
  "conditional_expression",
]);

function mayResolve(node: SyntaxNode): boolean {
  return resolvable.has(node.kind) && (node.kind === "identifier" || node.lastId > node.id);
}

/** An unbound local of a function is an error, and never the global or builtin of that name. */
function reachesGlobals({ variable }: Reference): boolean {
  const kind = variable?.scope.kind;
  return kind === undefined || kind === "module" || kind === "class";
}

/** The qualified name or the expression that a binding takes its value from. */
function sourceOf(binding: Binding): string | SyntaxNode | undefined {
  if (binding.kind === "parameter") return binding.declaration.field("value");
  const entry = binding.import;
  if (!entry) return binding.value;
  return entry.member === undefined && !entry.alias ? binding.name : entry.qualifiedName;
}

function membersOf(owners: readonly string[], member: string): readonly string[] {
  if (owners.length === 0) return none;
  return owners
    .filter((owner) => owner.length < LONGEST_NAME)
    .slice(0, MOST_NAMES)
    .map((owner) => `${owner}.${member}`);
}
