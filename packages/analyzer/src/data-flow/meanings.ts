import { givesValue } from "../names/binding.js";
import type { Binding, Variable } from "../names/types.js";
import type { SyntaxNode } from "../tree/types.js";
import { sourceOf } from "../values/qualified-names.js";
import { alternatives } from "../values/values-of.js";
import type { Files } from "./files.js";
import { classOfMethod, classOfReceiver, hasDecorator, lastName, resultsOf } from "./functions.js";
import { isHoldingCall } from "./held-functions.js";
import { keyOf, whole } from "./keys.js";
import { assignedTo, type Store, storesInto } from "./stores.js";
import type { SourceFile } from "./types.js";

/** A function or a class of the project, or an object of such a class. A `method` is bound. */
export interface Defined {
  readonly kind: "function" | "method" | "class" | "object";
  readonly at: SourceFile;
  readonly node: SyntaxNode;
  /** Whether an object is known only by an annotation or as `self`, and so may be of a subclass. */
  readonly isOpen?: boolean;
}

/** A dotted name as a file imports it, which may lead into the project. */
interface Imported {
  readonly kind: "import";
  readonly at: SourceFile;
  readonly name: string;
}

/** A container, a look-up, a loop's target or a `partial`. Only `heldFunctions` looks into it. */
interface Holder {
  readonly kind: "holder";
  readonly at: SourceFile;
  readonly node: SyntaxNode;
}

type Meaning = Defined | Imported | Holder;

const isHolder = (meaning: Meaning): meaning is Holder => meaning.kind === "holder";
const isDefined = (meaning: Meaning): meaning is Defined =>
  meaning.kind !== "import" && meaning.kind !== "holder";

/** What one class puts under a name: in its body, and through `self` in its methods. */
export interface Member {
  readonly at: SourceFile;
  readonly bindings: readonly Binding[];
  readonly stores: readonly Store[];
}

const DEEPEST = 40;
const MOST_MEANINGS = 8;
const MOST_CLASSES = 32;
export const properties = /^(cached_)?property$/;
const typeWrappers = /^(Optional|Union|Annotated|Final|ClassVar)$/;

/** Works out which of the project's own functions and classes an expression stands for. */
export class Meanings {
  readonly #files: Files;
  readonly #known = new Map<SyntaxNode | Binding, readonly Meaning[]>();
  readonly #selfStores = new Map<SyntaxNode, Map<string, Store[]>>();
  #depth = 0;

  constructor(files: Files) {
    this.#files = files;
  }

  definitionsOf(at: SourceFile, node: SyntaxNode | undefined): Defined[] {
    return this.#of(at, node).filter(isDefined);
  }

  holdersOf(at: SourceFile, node: SyntaxNode | undefined): Holder[] {
    return this.#of(at, node).filter(isHolder);
  }

  /** The functions that a call runs. For a class, that is its `__init__`. */
  calledBy(at: SourceFile, call: SyntaxNode): Defined[] {
    return this.runBy(at, call.field("function"));
  }

  /** The functions that run when an expression is called. */
  runBy(at: SourceFile, node: SyntaxNode | undefined): Defined[] {
    return this.definitionsOf(at, node).flatMap((callee) => this.run(callee));
  }

  /** The functions that run when a function, a class or an object is called. */
  run(callee: Defined): Defined[] {
    if (callee.kind === "function" || callee.kind === "method") return [callee];
    const name = callee.kind === "class" ? "__init__" : "__call__";
    return this.#attribute({ ...callee, kind: "object" }, name).filter(
      (found): found is Defined => found.kind === "method",
    );
  }

  /** The variable of a module of the project that a dotted name ends at, through star imports too. */
  variableNamed(
    from: SourceFile,
    name: string,
    stars = 3,
  ): { at: SourceFile; variable: Variable } | undefined {
    const [, dots = "", owner = "", last = ""] = /^(\.*)(?:(.*)\.)?([^.]*)$/.exec(name) ?? [];
    const at = dots + owner ? this.#files.imported(dots + owner, from) : undefined;
    if (!at) return undefined;
    const variable = at.module.moduleScope.variables.get(last);
    if (!variable) return stars > 0 ? this.starred(at, last, stars - 1) : undefined;
    // A package's `from . import db` names its own variable, and means the module.
    return at === from && variable.bindings.every((one) => one.import)
      ? undefined
      : { at, variable };
  }

  /** The variable that a file's star imports bring in under a name. */
  starred(
    at: SourceFile,
    name: string,
    stars = 3,
  ): { at: SourceFile; variable: Variable } | undefined {
    for (const { member, qualifiedName } of at.module.imports) {
      const found =
        member === "*" && this.variableNamed(at, qualifiedName.slice(0, -1) + name, stars);
      if (found) return found;
    }
    return undefined;
  }

  /** What a class and its bases have under a name, up to the first whose body binds it. */
  membersOf({ at, node }: Pick<Defined, "at" | "node">, name: string): Member[] {
    const members: Member[] = [];
    const classes = new Map([[node, at]]);
    for (const [definition, file] of classes) {
      const scope = file.module.scopeOpenedBy(definition);
      const variable = scope?.variables.get(name) ?? scope?.variables.get(`_${scope.name}${name}`);
      const bindings = variable?.bindings ?? [];
      const stores = this.#storesOnSelf(file, definition).get(name) ?? [];
      members.push({ at: file, bindings, stores });
      if (bindings.some(givesValue) || classes.size > MOST_CLASSES) break;
      for (const base of this.#basesOf(file, definition)) classes.set(base.node, base.at);
    }
    return members;
  }

  /** The project's classes that a class inherits from, the nearest first. */
  ancestorsOf(at: SourceFile, definition: SyntaxNode): Map<SyntaxNode, SourceFile> {
    const classes = new Map([[definition, at]]);
    for (const [node, file] of classes) {
      if (classes.size > MOST_CLASSES) break;
      for (const base of this.#basesOf(file, node)) classes.set(base.node, base.at);
    }
    classes.delete(definition);
    return classes;
  }

  #basesOf(at: SourceFile, definition: SyntaxNode): Defined[] {
    return (definition.field("superclasses")?.namedChildren ?? [])
      .flatMap((base) => this.definitionsOf(at, base.kind === "subscript" ? base.firstChild : base))
      .filter(({ kind }) => kind === "class");
  }

  #storesOnSelf({ module }: SourceFile, definition: SyntaxNode): Map<string, Store[]> {
    let byName = this.#selfStores.get(definition);
    if (byName) return byName;
    byName = new Map();
    this.#selfStores.set(definition, byName);
    for (const method of module.scopeOpenedBy(definition)?.children ?? []) {
      const [self] = method.variables.values();
      if (!self?.bindings.some((binding) => classOfReceiver(module, binding))) continue;
      for (const store of storesInto(module, self)) {
        const list = byName.get(store.keys[0] ?? "") ?? [];
        byName.set(store.keys[0] ?? "", list);
        list.push(store);
      }
    }
    return byName;
  }

  /** What depends on itself, or lies too deep, adds nothing. */
  #remember(key: SyntaxNode | Binding, compute: () => readonly Meaning[]): readonly Meaning[] {
    let meanings = this.#known.get(key);
    if (meanings || this.#depth >= DEEPEST) return meanings ?? [];
    this.#known.set(key, []);
    this.#depth++;
    meanings = compute();
    if (meanings.length > MOST_MEANINGS)
      meanings = meanings.toSorted((a, b) => +isHolder(a) - +isHolder(b)).slice(0, MOST_MEANINGS);
    this.#depth--;
    this.#known.set(key, meanings);
    return meanings;
  }

  #of(at: SourceFile, node: SyntaxNode | undefined): readonly Meaning[] {
    if (!node) return [];
    return this.#remember(node, (): readonly Meaning[] => {
      const holder: Holder = { kind: "holder", at, node };
      switch (node.kind) {
        case "identifier": {
          const reference = at.module.referenceOf(node);
          if (reference?.variable) return this.#held(at, reference.bindings);
          const found = reference && this.starred(at, reference.name);
          return found ? this.#held(found.at, found.variable.bindings) : [];
        }
        case "attribute":
          return this.#of(at, node.firstChild).flatMap((owner) =>
            this.#attribute(owner, keyOf(node)),
          );
        case "call": {
          const results = this.#result(at, node);
          return results.length === 0 && isHoldingCall(at.module, node) ? [holder] : results;
        }
        case "dictionary":
        case "list":
        case "tuple":
          return [holder];
        case "lambda":
          return [{ kind: "function", at, node }];
        case "subscript":
          return isTypeAlias(node) ? this.classesIn(at, node) : [holder];
        case "binary_operator":
          return isTypeAlias(node) ? this.classesIn(at, node) : [];
        case "await":
          return this.#of(at, node.namedChildren[0]);
        default:
          return (alternatives(node) ?? []).flatMap((one) => this.#of(at, one));
      }
    });
  }

  #held(at: SourceFile, bindings: readonly Binding[]): Meaning[] {
    return bindings
      .slice(-MOST_MEANINGS)
      .flatMap((binding) => this.#remember(binding, () => this.#bound(at, binding)));
  }

  #bound(at: SourceFile, binding: Binding): readonly Meaning[] {
    const { kind, declaration: node } = binding;
    if (kind === "function" || kind === "class") return [{ kind, at, node }];
    if (node.kind === "type_alias_statement") return this.classesIn(at, node.namedChildren.at(-1));
    const source = sourceOf(binding);
    if (typeof source === "string") return this.#imported(at, source);
    const owner = classOfReceiver(at.module, binding);
    if (owner) {
      return [
        {
          kind: hasDecorator(binding.scope.node, /^classmethod$/) ? "class" : "object",
          at,
          node: owner,
          isOpen: true,
        },
      ];
    }
    if (!source && (kind === "for" || kind === "unpacking"))
      return [{ kind: "holder", at, node: binding.node }];
    const held = this.#of(at, kind === "with" ? assignedTo(binding.node)?.node : source);
    return held.every(isHolder) ? [...this.#typed(at, node.field("type")), ...held] : held;
  }

  #imported(from: SourceFile, name: string): readonly Meaning[] {
    const found = this.variableNamed(from, name);
    return found
      ? this.#held(found.at, found.variable.bindings)
      : [{ kind: "import", at: from, name }];
  }

  /** The objects that an annotation describes. */
  #typed(at: SourceFile, annotation: SyntaxNode | undefined): Meaning[] {
    return this.classesIn(at, annotation).map((one) => ({ ...one, kind: "object", isOpen: true }));
  }

  /** The project's classes that an annotation names. */
  classesIn(at: SourceFile, annotation: SyntaxNode | undefined): Defined[] {
    const classes: Defined[] = [];
    const pending = annotation ? [annotation] : [];
    for (const node of pending) {
      const isWrapped = typeWrappers.test(lastName(node.firstChild) ?? "");
      if (isWrapped && /^(generic_type|subscript)$/.test(node.kind))
        pending.push(...node.namedChildren.slice(1, 9));
      else if (/^(type|type_parameter|union_type|binary_operator)$/.test(node.kind))
        pending.push(...node.namedChildren.slice(0, 8));
      else if (node.kind === "string") {
        for (const name of namesInQuotes(at.module.stringValue(node) ?? "")) {
          const [first = "", ...rest] = name.split(".");
          const bindings = at.module.moduleScope.variables.get(first)?.bindings ?? [];
          const meanings = rest.reduce(
            (owners, member) => owners.flatMap((owner) => this.#attribute(owner, member)),
            this.#held(at, bindings),
          );
          classes.push(...meanings.filter(isDefined));
        }
      } else if (/^(generic_type|subscript)$/.test(node.kind))
        classes.push(...this.definitionsOf(at, node.firstChild));
      else classes.push(...this.definitionsOf(at, node));
    }
    return classes.filter(({ kind }) => kind === "class");
  }

  #attribute(owner: Meaning, name: string): readonly Meaning[] {
    if (owner.kind === "import")
      return owner.name.length < 200 ? this.#imported(owner.at, `${owner.name}.${name}`) : [];
    if (owner.kind !== "class" && owner.kind !== "object") return [];
    return this.membersOf(owner, name).flatMap(({ at, bindings, stores }) => [
      ...this.#held(at, bindings).flatMap((member): readonly Meaning[] => {
        if (member.kind !== "function" || !classOfMethod(member.at.module, member.node))
          return [member];
        if (hasDecorator(member.node, properties)) return this.#returned(member);
        const isBound = owner.kind === "object" || hasDecorator(member.node, /^classmethod$/);
        return [isBound ? { ...member, kind: "method" } : member];
      }),
      ...stores
        .filter(({ keys, replacing }) => replacing && keys.length === 1)
        .slice(0, MOST_MEANINGS)
        .flatMap(({ value }) => this.#of(at, value.node)),
    ]);
  }

  #result(at: SourceFile, call: SyntaxNode): readonly Meaning[] {
    const callee = call.field("function");
    const owner =
      callee?.kind === "identifier" && callee.text === "super" && call.closest("class_definition");
    if (owner) return this.#basesOf(at, owner).map((base) => ({ ...base, kind: "object" }));
    return this.definitionsOf(at, callee).flatMap((called): readonly Meaning[] => {
      if (called.kind === "class") return [{ ...called, kind: "object" }];
      return called.kind === "object" ? [] : this.#returned(called);
    });
  }

  #returned({ at, node }: Defined): readonly Meaning[] {
    const typed = this.#typed(at, node.field("return_type"));
    if (typed.length > 0) return typed;
    const results = resultsOf(at.module, node, whole).slice(0, MOST_MEANINGS);
    return results.flatMap((result) => this.#of(at, result.node));
  }
}

/** As the value in `Store = Annotated[Repository, …]` or `Store = Repository | None`. */
function isTypeAlias(node: SyntaxNode): boolean {
  if (node.kind === "subscript") return typeWrappers.test(lastName(node.firstChild) ?? "");
  return node.fieldName === "right" && node.field("operator")?.kind === "|";
}

/** The classes in an annotation such as `"Optional[db.Repository]"`, less the arguments of other generics. */
function namesInQuotes(text: string): string[] {
  const open = text.slice(0, 200).replace(/\b(Optional|Union|Annotated|Final|ClassVar)\[/g, " ");
  return open.replace(/\[.*/s, "").match(/[\p{ID_Continue}.]+/gu) ?? [];
}
