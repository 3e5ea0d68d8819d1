import { canAssume, defineRule, lookUpType, readType, type TypeExpression } from "@pyvet/core";
import { headOf, isWaived, severityOf, typesIn } from "./hints.js";

export const implicitOptional = defineRule({
  id: "implicit-optional",
  severity: "warning",
  codes: { ruff: ["RUF013", "implicit-optional"] },
  message: "The default is None, which the parameter's type does not allow.",
  note: "Add None to the type: `T | None`, or `Optional[T]` on Python 3.9.",
  fixSafety: "unsafe",
  visit: {
    typed_default_parameter(parameter, { module, context, report }) {
      const node = parameter.field("type");
      if (!node || parameter.field("value")?.kind !== "none") return;
      const hint = readType(module, node);
      if (!excludesNone(hint) || isWaived(hint, module)) return;
      const { start, end, text } = (hint.kind === "string" && hint.value) || hint;
      const hasUnions = canAssume(context, "3.10");
      const wanted = hasUnions ? `${text} | None` : `Optional[${text}]`;
      const optional = lookUpType(module, node, "Optional");
      const canFix =
        hasUnions || (optional.binding && optional.qualifiedName === "typing.Optional");
      report(hint, {
        severity: severityOf(hint, { module, context }),
        message: `'${parameter.field("name")?.text}' defaults to None, which \`${text}\` does not allow.`,
        help: `Write \`${wanted}\`.`,
        fix: canFix ? { start, end, text: wanted } : undefined,
        data: { hint: hint.text },
      });
    },
  },
  tests: {
    valid: [
      "def f(a: int | None = None, b: object = None, c: int = 0) -> None: ...",
      "from typing import Any, Optional\ndef f(a: 'Optional[int]' = None, b: Any = None): ...",
      "def f(a: int = None): ...  # type: ignore[assignment]",
      "from mine import MaybeName\ndef f(a: MaybeName = None): ...",
    ],
    invalid: [
      {
        code: "def f(a: list[int] = None): ...",
        context: { pythonVersion: "3.10" },
        fixed: "def f(a: list[int] | None = None): ...",
      },
      {
        code: "def f(a: 'str' = None): ...",
        context: { pythonVersion: "3.10" },
        fixed: "def f(a: 'str | None' = None): ...",
      },
      {
        code: "from typing import Optional\ndef f(a: int = None): ...",
        fixed: "from typing import Optional\ndef f(a: Optional[int] = None): ...",
      },
    ],
  },
});

const NEVER_NONE =
  /^(?:builtins\.(?!object)|(?:collections|datetime|decimal|pathlib)\.(?!abc\.Hashable)|typing\.(?:List|Dict|Set|FrozenSet|Tuple|Type|Callable|Iterable|Iterator|Sequence|Mapping)$)/;

/** Only where that is certain: an imported name may be an alias that allows None. */
function excludesNone(type: TypeExpression): boolean {
  if (type.kind === "string" || type.kind === "union" || headOf(type) === "typing.Union") {
    const members = typesIn(type);
    return members.length > 0 && members.every(excludesNone);
  }
  if (type.kind === "name" && type.binding?.kind === "class") {
    return !type.binding.declaration.field("superclasses")?.text.includes("Protocol");
  }
  return NEVER_NONE.test(headOf(type) ?? "");
}
