import {
  builtinNames,
  defineRule,
  isNewerPython,
  isTypeIgnored,
  nearestName,
  type PythonModule,
  type Reference,
  type RuleRun,
  type Scope,
  type Severity,
  type Variable,
} from "@pyvet/core";
import { isGiven, mayAddGlobals, mayBeMeant } from "./given-names.js";
import { catchTest, isInFolder } from "./guards.js";

const nameErrors = /\b(NameError|UnboundLocalError|BaseException)\b/;
/** IPython's own, and those under which it keeps earlier cells and their results. */
const notebookNames = /^(display|get_ipython|In|Out|_{1,3}|_i{1,3}|_i?\d+|_[iod]h)$/;
const builtins = [...builtinNames()];
const MOST_SUGGESTIONS = 50;

/** Whether a use is of a function's own variable, which Python never looks for elsewhere. */
function isLocal({ variable }: Reference): boolean {
  return (
    variable !== undefined && variable.scope.kind !== "module" && variable.scope.kind !== "class"
  );
}

const otherBuiltins =
  /^(basestring|buffer|cmp|execfile|file|long|raw_input|reload|unichr|unicode|xrange)$/;

const versionTest =
  /version_info|py(thon)?_?(\d|ver|major)|\b(str is (not )?bytes|bytes is (not )?str)\b/i;

const isSomeBuiltin = (name: string): boolean =>
  builtinNames().has(name) || otherBuiltins.test(name);

/** Whether it is such a builtin, in a function that leaves early or is skipped on some Pythons. */
function followsVersionTest({ name, node }: Reference): boolean {
  const owner = node.closest("decorated_definition") ?? node.closest("function_definition");
  return (
    isSomeBuiltin(name) &&
    !!owner &&
    versionTest.test(owner.text.slice(0, node.start - owner.start))
  );
}

/** Whether a name is a builtin of some Python, under a test of which Python this is. */
function isVersionGuarded({ name, node }: Reference): boolean {
  if (!isSomeBuiltin(name)) return false;
  for (let at = node.parent; at; at = at.parent) {
    const condition =
      at.kind === "conditional_expression" ? at.namedChildren[1] : at.field("condition");
    if (versionTest.test(condition?.text ?? "")) return true;
  }
  return false;
}

/** Whether the module anywhere tries the name, to find out if its host gives it. */
function isProbed(name: string, { references }: PythonModule): boolean {
  const isCaught = catchTest(nameErrors);
  return references.some((other) => other.name === name && isCaught(other.node));
}

const anyError = /\bException\b/;

function declared({ bindings }: PythonModule): Set<Variable> {
  return new Set(
    bindings.filter(({ kind }) => kind === "annotation").map(({ variable }) => variable),
  );
}

function visibleNames({ scope, name }: Reference): string[] {
  const names: string[] = [];
  for (let at: Scope | undefined = scope; at; at = at.parent) {
    for (const other of at.variables.keys()) if (other !== name) names.push(other);
  }
  return names.concat(builtins);
}

/** Undefined where the name is sure to raise an error when it is reached. */
function lesserSeverity(reference: Reference, run: RuleRun): Severity | undefined {
  const { module, context } = run;
  if (mayBeMeant(reference, run)) return "info";
  if (isInFolder(run) && followsVersionTest(reference)) return "info";
  // A newer Python may have it as a builtin, or bind it by syntax that pyvet cannot read.
  if (isNewerPython(context) && (!reference.variable || module.syntaxError)) return "warning";
  if (!isInFolder(run)) return undefined;
  return !isEvaluated(reference, run) || isSwitchedOff(reference, module) ? "warning" : undefined;
}

/** Whether it is under an `if` whose condition is only ever False. */
function isSwitchedOff({ node }: Reference, module: PythonModule): boolean {
  for (let at = node; at.parent; at = at.parent) {
    const condition = at.fieldName === "consequence" && at.parent.field("condition");
    const values = condition ? module.valuesOf(condition) : [];
    if (values.length > 0 && values.every(({ kind }) => kind === "false")) return true;
  }
  return false;
}

function isEvaluated({ kind, node, scope, inAnnotation }: Reference, run: RuleRun): boolean {
  if (kind === "quoted" || run.context.sourceKind === "stub") return false;
  if (!inAnnotation) return true;
  const isOfLocal = scope.kind === "function" && node.closest("assignment") !== undefined;
  return !isOfLocal && !run.module.once(defersAnnotations);
}

function defersAnnotations({ imports }: PythonModule): boolean {
  return imports.some(({ qualifiedName }) => qualifiedName === "__future__.annotations");
}

export const undefinedName = defineRule({
  id: "undefined-name",
  severity: "error",
  codes: {
    ruff: ["F821", "F822", "undefined-name", "undefined-export"],
    pylint: `E0601 used-before-assignment E0602 undefined-variable E0603
      undefined-all-variable`.split(/\s+/),
  },
  description:
    "A name with no value. Where the given variables are known, data/unknown-variable reports it.",
  message: "This name is not defined.",
  note: "Define or import it before this line.",
  check(run) {
    const { module, context, file, report } = run;
    const isCaught = catchTest(nameErrors);
    const guesses = new Map<string, string | undefined>();
    for (const reference of module.references) {
      if (isLocal(reference) || module.isDefined(reference)) continue;
      const { name, node, kind, variable } = reference;
      if (isCaught(node) || context.builtins?.includes(name)) continue;
      // Only a type checker reads a quoted name, and it has been told of this one.
      if (kind === "quoted" && isTypeIgnored(module, node.end)) continue;
      if (context.variables && (kind === "read" || kind === "delete")) continue;
      if (context.sourceKind === "notebook" && notebookNames.test(name)) continue;
      if (isVersionGuarded(reference)) continue;
      // A class mangles `__Name` only in what is compiled, which an annotation that is kept as text is not.
      const isPrivateGlobal = name.startsWith("__") && module.moduleScope.variables.has(name);
      if (isPrivateGlobal && !isEvaluated(reference, run)) continue;
      // IPython gives it, and a library calls it to learn whether it runs there.
      if (name === "get_ipython" && (isProbed(name, module) || catchTest(anyError)(node))) continue;
      // Code that is about to run has it too.
      if (context.prebound && name === "display") continue;
      // A bare annotation declares a name that is set elsewhere, and a stub has no order.
      if (variable && (context.sourceKind === "stub" || module.once(declared).has(variable)))
        continue;
      // A package may list its submodules, and a module's `__getattr__` may serve any name.
      const isServed =
        /__init__\.pyi?$/.test(file) || module.moduleScope.variables.has("__getattr__");
      if (kind === "export" && isServed) continue;
      if (module.once(mayAddGlobals)) return;
      if (isGiven(reference, run)) continue;
      const key = `${reference.scope.node.id} ${name}`;
      if (!variable && !guesses.has(key) && guesses.size < MOST_SUGGESTIONS) {
        guesses.set(key, nearestName(name, visibleNames(reference)));
      }
      const nearest = guesses.get(key);
      report(node, {
        message: `${name} is not defined${variable ? " at this point" : ""}.`,
        severity: lesserSeverity(reference, run),
        help: nearest && `Did you mean ${nearest}?`,
        data: { name, nearest },
      });
    }
  },
  tests: {
    valid: [
      "def area(r):\n    return PI * r**2\n\nPI = 3.14",
      "try:\n    text = unicode\nexcept NameError:\n    text = str",
      "from __future__ import annotations\nclass __A: pass\nclass B:\n    a: __A",
      "def load(path: 'Path'): ...  # type: ignore[name-defined]",
      { code: "print(_('Hello'))", context: { builtins: ["_"] } },
      {
        code: "import sys\nif sys.version_info >= (3, 11):\n    print(ExceptionGroup)",
        context: { pythonVersion: "3.9" },
      },
      "try:\n    get_ipython\nexcept NameError:\n    raise SystemExit\nget_ipython()",
      "exec(open('shop/version.py').read())\nprint(__version__)",
      "from math import *\nsqrt(2)",
      { code: "pd.DataFrame()", context: { prebound: { pd: "pandas" } } },
      { code: "df.head()", context: { variables: { df: { kind: "table" } } } },
    ],
    invalid: [
      { code: "total = 1\nprint(totl)", message: "Did you mean total?" },
      "class __A: pass\nclass B:\n    a = __A()",
      { code: "print(total)\ntotal = 1", message: "at this point" },
      "def load(path: 'Path'): ...",
      "__all__ = ['missing']",
    ],
  },
});

export const unboundLocal = defineRule({
  id: "unbound-local",
  severity: "error",
  codes: {
    ruff: ["F821", "F823", "undefined-name", "undefined-local"],
    pylint: ["E0601", "used-before-assignment", "E0602", "undefined-variable"],
  },
  description: "A function's variable that is read where it cannot have a value yet.",
  message: "This variable is read before the function gives it a value.",
  note: "Assign it first. To change an outer variable, declare it global or nonlocal.",
  check({ module, report }) {
    const isCaught = catchTest(nameErrors);
    for (const reference of module.references) {
      if (!isLocal(reference) || module.isDefined(reference)) continue;
      const { name, node, inAnnotation } = reference;
      if (inAnnotation || isCaught(node)) continue;
      report(node, {
        message: `${name} is read before the function gives it a value.`,
        data: { name },
      });
    }
  },
  tests: {
    valid: [
      "count = 0\ndef bump():\n    global count\n    count += 1",
      "def last(items):\n    for item in items:\n        pass\n    return item",
    ],
    invalid: [
      { code: "count = 0\ndef bump():\n    count += 1", lines: [3] },
      "def load():\n    try:\n        pass\n    except OSError as error:\n        pass\n    return error",
    ],
  },
});
