import { type Binding, defineRule, type Edit, type Scope } from "@pyvet/core";
import { exposesNames, isInFolder } from "./guards.js";

const plainKinds = /^(assignment|walrus|with|except)$/;

/** Drops the name and keeps the expression, which may do something. */
function unbind({ kind, node, declaration }: Binding): Edit | undefined {
  const pattern = node.parent?.parent;
  if (kind === "except" && pattern?.firstChild) {
    return { start: pattern.firstChild.end, end: pattern.end, text: "" };
  }
  const value = declaration.field("right");
  const isCall = value?.kind === "call" || value?.kind === "await";
  return kind === "assignment" && isCall
    ? { start: declaration.start, end: value.start, text: "" }
    : undefined;
}

function isPlain({ kind, node }: Binding): boolean {
  // The other names of `with … as (a, b)` are needed to unpack.
  return plainKinds.test(kind) && !/tuple|list/.test(node.parent?.kind ?? "");
}

/** Calls whose result is collected, or stops working, unless something refers to it. */
const fragile =
  /\b(create_task|ensure_future|Q\w*Application|FuncAnimation|\w*Temporary(File|Directory))$/;
/** Calls that read their caller's variables by name. */
const evaluating = /\b(dmatri(x|ces)|from_formula|evaluate|eval|sql)$/;

/** Names that say that the value is not wanted. */
const throwaway = /^(dummy|unused|ignored?)(_|\d*$)/;

const frameWork = /\b(weakref|gc\.collect|getrefcount|f_locals|_getframe|currentframe)\b/;

/** Whether a decorator takes the function's variables for settings, as Sacred's `@ex.config` does. */
function listsSettings({ node }: Pick<Scope, "node">): boolean {
  const decorators = node.parent?.namedChildren.filter(({ kind }) => kind === "decorator") ?? [];
  return decorators.some(({ text }) => /^@[\w.]*config(_?scope)?$/i.test(text));
}

/** Makes a test of whether a variable may keep its value alive, or serve a call that reads the frame. */
function serviceTest({ node }: Scope): (binding: Binding) => boolean {
  if (frameWork.test(node.text) || listsSettings({ node })) return () => true;
  const named = new Set(
    node
      .descendants("call")
      .filter((call) => evaluating.test(call.field("function")?.text ?? ""))
      .flatMap((call) => call.descendants("string_content"))
      .flatMap(({ text }) => text.split(/\W+/)),
  );
  return ({ name, value }) => named.has(name) || fragile.test(value?.field("function")?.text ?? "");
}

export const unusedVariable = defineRule({
  id: "unused-variable",
  severity: "warning",
  codes: { ruff: ["F841", "unused-variable"], pylint: ["W0612", "unused-variable"] },
  description: "A variable of a function, or a caught error's name, that nothing reads.",
  message: "This variable is assigned and never used.",
  note: "Remove it, or start its name with an underscore.",
  fixSafety: "safe",
  check({ module, context, file, report }) {
    for (const scope of module.scopes) {
      let isExposed: boolean | undefined;
      let mayServe: ((binding: Binding) => boolean) | undefined;
      let queried: string[] | undefined;
      for (const { bindings, references } of scope.variables.values()) {
        if (references.length > 0 || bindings.some(({ kind }) => kind === "parameter")) continue;
        const isCandidate = (binding: Binding): boolean =>
          scope.kind === "function" ? isPlain(binding) : binding.kind === "except";
        const binding = bindings.findLast(isCandidate);
        if (!binding || binding.name.startsWith("_")) continue;
        isExposed ??= exposesNames(scope, ["locals", "vars", "eval", "exec"]);
        if (isExposed) break;
        // pandas reads `@name` in the text of a query.
        queried ??= [...new Set(scope.node.text.match(/(?<=@)[^\s@]+/g))];
        if (queried.some((text) => text.startsWith(binding.name))) continue;
        mayServe ??= serviceTest(scope);
        const isMeant = throwaway.test(binding.name) || mayServe(binding);
        report(binding.node, {
          message: `${binding.name} is assigned and never used.`,
          severity: isInFolder({ context, file }) && isMeant ? "info" : undefined,
          fix: unbind(binding),
          // A name can be what keeps an object alive.
          fixSafety: binding.kind === "except" ? "safe" : "unsafe",
          data: { name: binding.name },
        });
      }
    }
  },
  tests: {
    valid: [
      "result = 1",
      "def f():\n    first, second = pair()\n    _ignored = 1\n    return first",
      "def f():\n    name = 'a'\n    return '{name}'.format(**locals())",
      "def f(df):\n    limit = 3\n    return df.query('price > @limit')",
      "def f():\n    total = 0\n    return lambda: total",
    ],
    invalid: [
      { code: "def f():\n    rows = load()", fixed: "def f():\n    load()" },
      {
        code: "try:\n    load()\nexcept OSError as error:\n    retry()",
        fixed: "try:\n    load()\nexcept OSError:\n    retry()",
      },
      "def f():\n    with lock() as held:\n        pass",
    ],
  },
});
