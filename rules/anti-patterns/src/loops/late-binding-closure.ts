import {
  type Binding,
  defineRule,
  type PythonModule,
  type Reference,
  type Scope,
  type SyntaxNode,
} from "@pyvet/core";

const wrappers =
  /^(parenthesized_expression|conditional_expression|tuple|list|set|pair|dictionary|expression_list|keyword_argument|argument_list)$/;
/** Calls that keep what they are given. Any other is taken to use it at once, as `sorted` does. */
const keepers =
  /(^|\.)(append|appendleft|add|insert|extend|setdefault|update|put|setattr|register|connect|bind|submit|Thread|Timer|call_soon|call_later|add_\w*(callback|listener|handler))$/;
const lazyCalls = /(^|\.)(partial|property|staticmethod|classmethod)$/;
const loops = [
  "for_statement",
  "while_statement",
  "list_comprehension",
  "set_comprehension",
  "dictionary_comprehension",
  "generator_expression",
];

const catchers = /^(try\b|with [\w.]*suppress\()/;
const awaitsWorkers = /\.(join|result)\(\)/;

/** Whether a name holds a container that each pass of a loop makes anew. */
function isMadeIn(loop: SyntaxNode, name: SyntaxNode, module: PythonModule): boolean {
  const bindings = module.referenceOf(name)?.bindings ?? [];
  return (
    bindings.length > 0 &&
    bindings.every(
      ({ node, kind, value }) =>
        kind === "assignment" &&
        loop.contains(node) &&
        /^([[{]|(\w+\.)*[A-Z]\w*\()/.test(value?.text ?? ""),
    )
  );
}

function usesOf(name: SyntaxNode, module: PythonModule): SyntaxNode[] {
  return module.referenceOf(name)?.variable?.references.map(({ node }) => node) ?? [];
}

/** Whether a value is kept past the pass of the loop that made it. */
function outlives(start: SyntaxNode, loop: SyntaxNode, module: PythonModule): boolean {
  const isKeptBy = (name: SyntaxNode | undefined): SyntaxNode[] =>
    (name && module.bindingOf(name)?.references.map(({ node }) => node)) ?? [];
  const pending = new Set(start.kind === "lambda" ? [start] : isKeptBy(start.field("name")));
  // A decorator may register the function.
  if (start.parent?.kind === "decorated_definition") return pending.size === 0;
  for (const node of pending) {
    const { parent } = node;
    if (!parent || !loop.contains(node) || (start !== node && start.contains(node))) continue;
    if (parent === loop || parent.kind === "yield") return true;
    if (wrappers.test(parent.kind)) pending.add(parent);
    else if (parent.kind === "assignment" && node.fieldName === "right") {
      const target = parent.field("left");
      const holder = target?.kind === "subscript" ? target.field("value") : undefined;
      if (holder && !isMadeIn(loop, holder, module)) return true;
      const uses = holder ? usesOf(holder, module) : isKeptBy(target);
      for (const use of uses) pending.add(use);
    } else if (parent.kind === "call" && node.fieldName === "arguments") {
      const callee = parent.field("function")?.text ?? "";
      if (/(Thread|\.submit)$/.test(callee) && awaitsWorkers.test(loop.text)) continue;
      if (keepers.test(callee) || callee.endsWith("Button")) return true;
      if (lazyCalls.test(callee)) pending.add(parent);
    }
  }
  return false;
}

/** Whether the pass that makes a function goes on to return, and so is the last. */
function isInLastPass(closure: SyntaxNode, loop: SyntaxNode): boolean {
  let isLast = false;
  for (let at = closure.parent; at && at !== loop; at = at.parent) {
    if (at.kind !== "block") continue;
    if (at.descendants("continue_statement").some(({ id }) => id > closure.id) && !isLast) break;
    isLast ||= at.namedChildren.at(-1)?.kind === "return_statement";
    // An error may come before the return, and be caught.
    if (at.fieldName === "body" && catchers.test(at.parent?.text ?? "")) isLast = false;
  }
  return isLast;
}

/** The outermost function between a use and the variable that it reads. */
function closureOf({ scope, variable }: Reference): Scope | undefined {
  let closure: Scope | undefined;
  for (let at: Scope | undefined = scope; at && at !== variable?.scope; at = at.parent) {
    if (at.kind === "function" || at.kind === "lambda") closure = at;
  }
  return closure;
}

/** Bindings are in source order, so those within a node are found by halving. */
function someWithin(
  bindings: readonly Binding[],
  outer: SyntaxNode,
  test: (binding: Binding) => boolean,
): boolean {
  let low = 0;
  for (let high = bindings.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((bindings[middle] as Binding).node.id < outer.id) low = middle + 1;
    else high = middle;
  }
  for (
    let binding = bindings[low];
    binding && outer.contains(binding.node);
    binding = bindings[++low]
  ) {
    if (test(binding)) return true;
  }
  return false;
}

export const lateBindingClosure = defineRule({
  id: "late-binding-closure",
  severity: "warning",
  codes: { ruff: ["B023", "function-uses-loop-variable"], pylint: ["W0640", "cell-var-from-loop"] },
  message: "A function that is kept from a loop sees the loop's last value, not this pass's.",
  note: "Bind the value now, with a default argument or functools.partial.",
  check({ module, report }) {
    const reported = new Set<string>();
    const inLoops = new Set<Scope | undefined>();
    for (const scope of module.scopes) {
      const isFunction = scope.kind === "function" || scope.kind === "lambda";
      if (inLoops.has(scope.parent) || (isFunction && scope.node.closest(...loops))) {
        inLoops.add(scope);
      }
    }
    for (const reference of inLoops.size > 0 ? module.references : []) {
      const { name, variable, scope } = reference;
      if (!variable || variable.scope === scope || !inLoops.has(scope)) continue;
      const closure = closureOf(reference)?.node;
      const key = `${closure?.id} ${name}`;
      if (!closure || scope.declarations.has(name) || reported.has(key)) continue;
      reported.add(key);
      let loop = closure.closest(...loops);
      const isSetIn = (outer: SyntaxNode): boolean =>
        someWithin(
          variable.bindings,
          outer,
          ({ node, kind }) => !closure.contains(node) && !/^(import|function|class)$/.test(kind),
        );
      while (loop && !isSetIn(loop)) loop = loop.closest(...loops);
      if (!loop || !variable.scope.node.contains(loop) || !outlives(closure, loop, module))
        continue;
      if (isInLastPass(closure, loop)) continue;
      report(reference.node, {
        message: `This function is kept from a loop, and will see the last value of ${name}.`,
        help: `Bind the value now, with the default argument ${name}=${name}.`,
      });
    }
  },
  tests: {
    valid: [
      "adders = [lambda x, n=n: x + n for n in range(3)]",
      "for key in keys:\n    rows.sort(key=lambda row: row[key])",
      "for name in names:\n    df[name] = df.apply(lambda row: row[name] * 2, axis=1)",
      "for n in range(3):\n    def show():\n        print(n)\n    show()",
      "for n in range(3):\n    one = Thread(target=lambda: n)\n    one.start()\n    one.join()",
      "for n in range(3):\n    fields = {}\n    fields['n'] = lambda: n\n    show(fields)",
      "def f():\n    for n in range(3):\n        if ok(n):\n            done.append(lambda: n)\n            return",
    ],
    invalid: [
      { code: "adders = [lambda x: x + n for n in range(3)]", message: "n=n" },
      "for n in range(3):\n    handlers.append(lambda: print(n))",
      "for n in range(3):\n    Thread(target=lambda: n).start()",
      "def f():\n    for n in range(3):\n        done.append(lambda: n)\n        if n: continue\n        return",
      "def f():\n    for n in range(3):\n        try:\n            done.append(lambda: n)\n            return risky()\n        except OSError:\n            print(n)",
      "def f():\n    for n in range(3):\n        with suppress(OSError):\n            done.append(lambda: n)\n            return risky()",
      "for n in range(3):\n    fields = {}\n    fields['n'] = lambda: n\n    rows.append(fields)",
      "for name in names:\n    size = len(name)\n    def get():\n        return size\n    getters[name] = get",
    ],
  },
});
