import { canAssume, defineRule, type Edit, type RuleRun, type SyntaxNode } from "@pyvet/core";
import { onlyReads } from "./only-read.js";

const displays = /^(list|dictionary|set)(_comprehension)?$/;
const makers = [
  ..."list dict set bytearray".split(" "),
  ..."defaultdict OrderedDict Counter deque".split(" ").map((name) => `collections.${name}`),
];
const readOnlyType =
  /^(\w+\.)*(Sequence|Mapping|AbstractSet|Iterable|Collection|Container|object)\b/;
/** FastAPI and Typer pass such a parameter a value of its own on each call. */
const injectedType = /^(\w+\.)?Annotated\[.*\b(Query|Body|Header|Form|Cookie|Option|Argument)\(/s;

const isText = ({ children }: SyntaxNode): boolean =>
  children.length === 1 && /^(concatenated_)?string$/.test(children[0]?.kind ?? "");

/** Makes the default None, and the value anew at the top of the body. */
function makeInBody(
  parameter: SyntaxNode,
  value: SyntaxNode,
  { module, context }: RuleRun,
): Edit[] {
  const definition = parameter.parent?.parent;
  const body = definition?.kind === "function_definition" ? definition.field("body") : undefined;
  const first = body?.namedChildren.find((node, place) => place > 0 || !isText(node));
  if (!first || first.text === "..." || value.text.includes("\n")) return [];
  const indent = module.source.slice(
    module.lineStart(module.position(first.start).line),
    first.start,
  );
  // In the body, a name in the default could mean a parameter or a local.
  const locals = definition && module.scopeOpenedBy(definition)?.variables;
  const isHidden = value.descendants("identifier").some(({ text }) => locals?.has(text));
  const type = parameter.field("type");
  const needsUnion = type && !/\b(None|Optional|Any)\b/.test(type.text);
  if (indent.trim() || isHidden) return [];
  if (needsUnion && (!canAssume(context, "3.10") || /["']/.test(type.text))) return [];
  const name = parameter.field("name")?.text;
  const step = indent.includes("\t") ? "\t" : "    ";
  const guard = `if ${name} is None:\n${indent}${step}${name} = ${value.text}\n${indent}`;
  return [
    ...(needsUnion ? [{ start: type.end, end: type.end, text: " | None" }] : []),
    { start: value.start, end: value.end, text: "None" },
    { start: first.start, end: first.start, text: guard },
  ];
}

/** Whether the function uses the parameter, and only to look into it. */
function isOnlyRead(parameter: SyntaxNode, run: RuleRun): boolean {
  const definition = parameter.parent?.parent;
  const locals = definition && run.module.scopeOpenedBy(definition)?.variables;
  const uses = locals?.get(parameter.field("name")?.text ?? "")?.references ?? [];
  return uses.length > 0 && uses.every(({ node }) => onlyReads(node, run));
}

/** A function that a test defines lasts for that test, and often counts its calls in a default. */
function isTestSubject({ parent }: SyntaxNode, { context }: RuleRun): boolean {
  return !!context.isTest && !!parent?.parent?.parent?.closest("function_definition");
}

/** No call ever reaches the signature of an overload. */
function isOverload(parameter: SyntaxNode, { resolves }: RuleRun): boolean {
  const around = parameter.parent?.parent?.parent;
  if (around?.kind !== "decorated_definition") return false;
  return around.namedChildren.some(
    ({ kind, namedChildren: [name] }) =>
      kind === "decorator" && name && resolves(name, ["typing*.overload"]),
  );
}

function inspect(parameter: SyntaxNode, run: RuleRun): void {
  const value = parameter.field("value");
  const callee = value?.kind === "call" ? value.field("function") : undefined;
  if (!value || !(callee ? run.resolves(callee, makers) : displays.test(value.kind))) return;
  // `lambda row=dict(row): …` is how a closure keeps this pass's value.
  const isSnapshot =
    parameter.parent?.kind === "lambda_parameters" && !/[[({][\])}]$/.test(value.text);
  if (isSnapshot || isOverload(parameter, run)) return;
  const type = parameter.field("type")?.text ?? "";
  if (readOnlyType.test(type) || injectedType.test(type)) return;
  const fix = makeInBody(parameter, value, run);
  run.report(value, {
    message: `The default of ${parameter.field("name")?.text} is mutable, and all calls share it.`,
    severity: isOnlyRead(parameter, run) || isTestSubject(parameter, run) ? "info" : undefined,
    fix: fix.length > 0 ? fix : undefined,
  });
}

export const mutableDefault = defineRule({
  id: "mutable-default",
  severity: "warning",
  codes: {
    ruff: ["B006", "mutable-argument-default"],
    pylint: ["W0102", "dangerous-default-value"],
  },
  description: "A default that all calls share. It is a note where the function only reads it.",
  message: "This default is mutable, and all calls share it.",
  note: "Default to None, and make the value inside the function.",
  ignores: ["*.pyi"],
  fixSafety: "unsafe",
  visit: { default_parameter: inspect, typed_default_parameter: inspect },
  tests: {
    valid: [
      "def add(item, items=None, sizes=(1, 2)): ...",
      "def total(items: Sequence[int] = []): ...",
      "def search(tags: Annotated[list[str], Query()] = []): ...",
      "from typing import overload\n@overload\ndef add(items=[]): ...",
      "keep = lambda row=dict(row): row",
      "def list(): ...\ndef add(items=list()): ...",
    ],
    invalid: [
      {
        code: "def add(item, items=[]):\n    'Add.'\n    items.append(item)",
        fixed:
          "def add(item, items=None):\n    'Add.'\n    if items is None:\n        items = []\n    items.append(item)",
      },
      {
        code: "def get(seen: set = set()):\n    return seen",
        context: { pythonVersion: "3.10" },
        fixed:
          "def get(seen: set | None = None):\n    if seen is None:\n        seen = set()\n    return seen",
      },
      {
        code: "def f(a=[]):\n    'Two' ' parts.'\n    a",
        fixed: "def f(a=None):\n    'Two' ' parts.'\n    if a is None:\n        a = []\n    a",
      },
      "from collections import Counter\ncount = lambda seen=Counter(): seen",
    ],
  },
});
