import { nameOf } from "../names/identifier.js";
import type { Binding, Scope } from "../names/types.js";
import type { SyntaxNode } from "../tree/types.js";
import type { PythonModule } from "../types.js";
import { declaredClasses } from "./declared-type.js";
import { findStores, isDecorated, receiverOf } from "./own-attributes.js";
import { absoluteName, LONGEST_NAME, MOST_NAMES, none, sourceOf } from "./qualified-names.js";
import { alternatives } from "./values-of.js";

/** A qualified name, or one of the code's own functions or classes. A class is its objects too. */
type Value = string | Scope;
type Values = readonly Value[];

const DEEPEST = 150;
const MOST_STEPS = 1_000_000;

/** Names what calls give, as in `requests.Session().get`. */
export class Instances {
  readonly #module: PythonModule;
  readonly #package: string | undefined;
  readonly #known = new Map<unknown, Values>();
  readonly #members = new Map<Scope, Map<unknown, Values>>();
  #depth = 0;
  #stepsLeft: number;

  constructor(module: PythonModule, packageName: string | undefined) {
    this.#module = module;
    this.#package = packageName;
    this.#stepsLeft = MOST_STEPS + 8 * module.nodeCount;
  }

  resolve(node: SyntaxNode): readonly string[] {
    const values = this.#of(node);
    if (values.length === 0) return none;
    return values.filter((value): value is string => isName(value) && value.includes("()"));
  }

  resolveGlobal(path: string, moduleName?: string): readonly string[] {
    const [name = "", ...steps] = path.split(/\.|(?=\(\))/);
    const bindings = this.#module.moduleScope.variables.get(name)?.bindings ?? [];
    const final = bindings.findLast(isUnconditional);
    let values = bindings.slice(-MOST_NAMES).flatMap((binding): Values => {
      const imported = binding.import && sourceOf(binding);
      if (imported && final && binding.node.id < final.node.id) return none;
      if (typeof imported === "string") return [absoluteName(imported, this.#package)];
      return [...this.#instanceOf(annotationOf(binding)), ...this.#bound(binding)];
    });
    const named = (value: Value): Values =>
      moduleName && !isName(value) && value.kind === "class" && value.parent?.kind === "module"
        ? [value, `${moduleName}.${value.name}()`]
        : [value];
    if (final?.kind !== "class") values = values.flatMap(named);
    for (const step of steps) {
      values = [...new Set(values)]
        .slice(0, MOST_NAMES)
        .flatMap((value) => (step === "()" ? this.#result(value) : this.#member(value, step)))
        .flatMap(named);
    }
    return values.filter(isName);
  }

  /** Works out an answer once. One that depends on itself adds nothing to itself. */
  #once(key: unknown, compute: () => Values, known = this.#known): Values {
    let values = known.get(key);
    if (values) return values;
    if (this.#depth > DEEPEST || this.#stepsLeft < 0) return none;
    known.set(key, none);
    this.#depth++;
    values = compute();
    this.#depth--;
    this.#stepsLeft -= 1 + values.length;
    if (values.length > 1) values = [...new Set(values)].slice(0, MOST_NAMES);
    known.set(key, values);
    return values;
  }

  #of(node: SyntaxNode | undefined): Values {
    if (!node) return none;
    return this.#once(node, () => [...this.#module.resolve(node), ...this.#evaluate(node)]);
  }

  #evaluate(node: SyntaxNode): Values {
    switch (node.kind) {
      case "identifier":
        return this.#ofName(node);
      case "attribute": {
        const member = nameOf(node.field("attribute") ?? node);
        return this.#of(node.firstChild).flatMap((owner) => this.#member(owner, member));
      }
      case "call":
        return this.#of(node.firstChild).flatMap((callee) => this.#result(callee, node));
      case "await":
        return this.#of(node.namedChildren[0]);
      default:
        return alternatives(node)?.flatMap((operand) => this.#of(operand)) ?? none;
    }
  }

  #ofName(node: SyntaxNode): Values {
    const { variable, bindings = [] } = this.#module.referenceOf(node) ?? {};
    if (!variable) return none;
    this.#stepsLeft -= bindings.length;
    // An annotation holds for the variable, whichever assignment reaches the use.
    const declared = this.#once(variable, () =>
      variable.bindings.flatMap((binding) => this.#instanceOf(annotationOf(binding))),
    );
    return [...declared, ...bindings.flatMap((binding) => this.#bound(binding))];
  }

  #bound(binding: Binding): Values {
    const { kind, declaration, node, value } = binding;
    if (kind === "function" || kind === "class") {
      const scope = this.#module.scopeOpenedBy(declaration);
      return scope ? [scope] : none;
    }
    if (kind === "with") return this.#stored(node);
    if (kind !== "parameter") return this.#of(value);
    const owner = receiverOf(binding);
    return owner ? [owner] : this.#of(declaration.field("value"));
  }

  /** What an assignment or a `with` puts in a target. A context manager is taken to give itself. */
  #stored({ parent }: SyntaxNode): Values {
    if (parent?.kind === "as_pattern_target") return this.#of(parent.parent?.firstChild);
    if (parent?.kind !== "assignment") return none;
    let value = parent.field("right");
    while (value?.kind === "assignment") value = value.field("right");
    return [...this.#instanceOf(parent.field("type")), ...this.#of(value)];
  }

  #instanceOf(annotation: SyntaxNode | undefined): Values {
    if (!annotation) return none;
    return declaredClasses(this.#module, annotation).flatMap((type) =>
      typeof type === "string" ? `${absoluteName(type, this.#package)}()` : this.#bound(type),
    );
  }

  #member(owner: Value, name: string): Values {
    if (isName(owner)) return owner.length < LONGEST_NAME ? [`${owner}.${name}`] : none;
    if (owner.kind !== "class") return none;
    const known = this.#members.get(owner) ?? new Map<unknown, Values>();
    this.#members.set(owner, known);
    return this.#once(name, () => this.#ownMember(owner, name), known);
  }

  #ownMember(owner: Scope, name: string): Values {
    const stores = this.#module.once(findStores).get(owner)?.get(name) ?? [];
    const stored = /^__(?!.*__$)/.test(name) ? `_${owner.name?.replace(/^_+/, "")}${name}` : name;
    const bindings = owner.variables.get(stored)?.bindings ?? [];
    // An imported base is not followed, since the subclass may be there to change what it does.
    const bases = bindings.length > 0 ? [] : owner.node.field("superclasses")?.namedChildren;
    return [
      ...stores.flatMap((target) => this.#stored(target)),
      ...bindings.flatMap((binding) => this.#instanceOf(annotationOf(binding))),
      ...bindings.flatMap((binding) =>
        isDecorated(binding.declaration, /property$/)
          ? this.#bound(binding).flatMap((getter) => this.#result(getter))
          : this.#bound(binding),
      ),
      ...(bases ?? [])
        .flatMap((base) => this.#of(base))
        .flatMap((base) => (isName(base) ? none : this.#member(base, name))),
    ];
  }

  #result(callee: Value, call?: SyntaxNode): Values {
    if (callee === "typing.cast") {
      const [type, value] = call?.field("arguments")?.namedChildren ?? [];
      return [...this.#instanceOf(type), ...this.#of(value)];
    }
    if (isName(callee)) return callee.length < LONGEST_NAME ? [`${callee}()`] : none;
    if (callee.kind === "class") return [callee];
    return this.#once(callee, () => {
      const exit = isDecorated(callee.node, /contextmanager$/) ? "yield" : "return_statement";
      const returned = callee.node
        .descendants(exit)
        .filter((node) => this.#module.scopeOf(node) === callee)
        .flatMap((node) => this.#of(node.namedChildren[0]));
      return [...this.#instanceOf(callee.node.field("return_type")), ...returned];
    });
  }
}

const isName = (value: Value): value is string => typeof value === "string";

/** Whether a global surely replaces what was imported under its name before. */
function isUnconditional({ kind, declaration: { parent } }: Binding): boolean {
  const isWrapped = /^(expression_statement|decorated_definition)$/.test(parent?.kind ?? "");
  return (
    /^(assignment|function|class)$/.test(kind) &&
    (isWrapped ? parent?.parent : parent)?.kind === "module"
  );
}

/** That of `*args` and `**kwargs` describes their items, and so is left out. */
function annotationOf({ node, declaration }: Binding): SyntaxNode | undefined {
  return node.parent === declaration ? declaration.field("type") : undefined;
}
