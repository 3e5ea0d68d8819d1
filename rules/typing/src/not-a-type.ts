import { canAssume, defineRule, type RuleRun, type TypeExpression } from "@pyvet/core";
import { headOf, hintsOf, isWaived, severityOf, typesIn } from "./hints.js";

/** Functions and modules that are often taken for types, with the type that is meant. */
const MISTAKES: Record<string, string | undefined> = {
  "builtins.any": "typing.Any",
  "builtins.callable": "collections.abc.Callable",
  "builtins.iter": "collections.abc.Iterator",
  "numpy.array": "numpy.ndarray",
  "torch.tensor": "torch.Tensor",
  datetime: "datetime.datetime",
  decimal: "decimal.Decimal",
  pathlib: "pathlib.Path",
  uuid: "uuid.UUID",
};

export const notAType = defineRule({
  id: "not-a-type",
  severity: "warning",
  codes: { ruff: ["F722", "forward-annotation-syntax-error"] },
  message: "This expression is not a type.",
  note: "Use a class or a form from `typing`. Values go in `Literal[...]`, notes in `Annotated[...]`.",
  fixSafety: "unsafe",
  check(run) {
    for (const { type, isAnnotation } of hintsOf(run.module))
      if (isAnnotation && !isWaived(type, run.module)) check(type, run);
  },
  tests: {
    valid: [
      "def f(a: 'list[Node]', b: int | None, *c: *Ts) -> None: ...",
      "from typing import Annotated, Literal\na: Literal[1, 'a b']\nb: Annotated[int, range(3)]",
      "from collections.abc import Callable\nf: Callable[[int], str]",
      "def f() -> (\n    tuple)[int, str]: ...",
      "a: 5  # type: ignore[valid-type]",
      "from datetime import datetime\na: datetime",
      "from jaxtyping import Array, Float\na: Float[Array, 'batch 3']",
      "import astropy.units as u\ndef f(a: u.m / u.s, b: (u.deg, None)): ...",
      "from pydantic import conint\na: conint(gt=0)",
    ],
    invalid: [
      { code: "a: [int]", fixed: "a: list[int]" },
      { code: "def f() -> (int, str): ...", fixed: "def f() -> tuple[int, str]: ..." },
      { code: "a: int or None", context: { pythonVersion: "3.10" }, fixed: "a: int | None" },
      { code: "a: list(int)", fixed: "a: list[int]" },
      { code: "a: {str: int}", fixed: "a: dict[str, int]" },
      "a: dict[str: int]",
      { code: "a: dict[str, any]", message: "typing.Any" },
      { code: "import datetime\na: datetime", message: "datetime.datetime" },
      "def f(a: 5, b: 'the width') -> list[1 + 2]: ...",
    ],
  },
});

function check(type: TypeExpression, run: RuleRun): void {
  const data = { hint: type.text };
  const severity = severityOf(type, run);
  const message = `\`${type.text}\` is not a type.`;
  const meant = type.kind === "name" ? MISTAKES[type.qualifiedName ?? ""] : undefined;
  if (meant) run.report(type, { severity, message, help: `Use \`${meant}\`.`, data });
  if (type.kind === "list" || type.kind === "tuple" || type.kind === "other") {
    const text = correction(type, canAssume(run.context, "3.10"));
    // Libraries such as pydantic make types with calls.
    if (!text && /^[\w.]+\(.*\)$/s.test(type.text) && !BUILTIN_CALL.test(type.text)) return;
    if (isUnit(type, run)) return;
    const fix =
      text && canAssume(run.context, "3.9")
        ? { start: type.start, end: type.end, text }
        : undefined;
    run.report(type, { severity, message, help: text && `Write \`${text}\`.`, fix, data });
    return;
  }
  // Other libraries' generics may take shapes, sizes or names.
  if (type.kind === "subscript" && !/^(?:builtins|typing|collections)\./.test(headOf(type) ?? ""))
    return;
  if (type.kind === "subscript" && !type.base.binding && !STANDARD_UNBOUND.test(type.base.text))
    return;
  for (const [index, item] of typesIn(type).entries()) {
    const isParameterList =
      item.kind === "list" && index === 0 && headOf(type)?.endsWith(".Callable");
    const isWholeIndex =
      item.kind === "tuple" && type.kind === "subscript" && type.items.length === 1;
    for (const inner of isParameterList || isWholeIndex ? item.items : [item]) check(inner, run);
  }
}

/** Whether a hint holds a unit of astropy's, which `@quantity_input` reads while the program runs. */
function isUnit({ start, end }: TypeExpression, { module, resolves }: RuleRun): boolean {
  const hint = module.nodeAt(start).closest("type");
  return (hint?.descendants("attribute") ?? []).some(
    (node) => node.start >= start && node.end <= end && resolves(node, ["astropy.units.*"]),
  );
}

const BUILTIN_CALL =
  /^(?:list|set|dict|tuple|type|int|float|str|bool|range|List|Set|Dict|Tuple|Optional|Union)\(/;
const STANDARD_UNBOUND = /^(?:list|set|frozenset|dict|tuple|type|Optional|Union|Callable)$/i;
const SIMPLE = String.raw`(?!True|False)[A-Za-z_][\w.]*(?:\[[\w.,\s[\]]*\])?`;
const CALL = new RegExp(
  String.raw`^(list|set|dict|tuple|Optional|Union)\((${SIMPLE}(?:, *${SIMPLE})*)\)$`,
  "i",
);
const DICT = new RegExp(String.raw`^\{ *(${SIMPLE}) *: *(${SIMPLE}) *\}$`);
const CHOICE = new RegExp(`^${SIMPLE}(?: or ${SIMPLE})+$`);

function correction(type: TypeExpression, hasUnions: boolean): string | undefined {
  const { kind, text } = type;
  if (kind === "list" || kind === "tuple") {
    const items = typesIn(type);
    // A star in a subscript is a syntax error before 3.11.
    const isPlain = (item: TypeExpression) => item.kind !== "other" && !item.text.startsWith("*");
    if (items.length === 0 || !items.every(isPlain)) return undefined;
    if (kind === "list" && items.length > 1) return undefined;
    return `${kind}[${items.map((item) => item.text).join(", ")}]`;
  }
  if (CALL.test(text)) return text.replace(CALL, "$1[$2]");
  if (DICT.test(text)) return text.replace(DICT, "dict[$1, $2]");
  return hasUnions && CHOICE.test(text) ? text.replaceAll(" or ", " | ") : undefined;
}
