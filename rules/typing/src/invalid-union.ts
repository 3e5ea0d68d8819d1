import { defineRule, type SyntaxNode } from "@pyvet/core";
import { isEvaluated } from "./evaluation.js";
import { allTypes, type Hint, hasUnionOperator, hintsOf } from "./hints.js";

const python39 = { pythonVersion: "3.9" } as const;
const python312 = { pythonVersion: "3.12" } as const;

const versionTest = /version_info|py(thon)?[_ ]?3[_.]?1\d/i;

export const invalidUnion = defineRule({
  id: "invalid-union",
  severity: "error",
  codes: {
    ruff: ["FA102", "TC010", "future-required-type-annotation", "runtime-string-union"],
    pylint: ["E1131", "unsupported-binary-operation"],
  },
  message: "This union raises a TypeError when it is evaluated.",
  note: "Put the whole hint in quotes, or add `from __future__ import annotations`.",
  check({ module, context, file, report }) {
    if (context.sourceKind === "stub" || file.endsWith(".pyi")) return;
    for (const hint of hintsOf(module)) {
      const union = allTypes(hint.type).find((type) => {
        if (type.kind !== "union" || type.isQuoted) return false;
        if (!hasUnionOperator(module)) return type.items.slice(0, 2).every(isPlainClass);
        const [left, right] = type.items;
        const hasString = left?.kind === "string" || right?.kind === "string";
        return hasString && type.items.slice(0, 2).every(isPlainClass);
      });
      if (!union || !isEvaluated(hint, module)) continue;
      if (isGuarded(hint.node, hasUnionOperator(module))) continue;
      const cause = hasUnionOperator(module)
        ? ": a string cannot be joined with `|`"
        : " on Python 3.9, which this code is to support: `|` joins types only from Python 3.10";
      report(union, {
        message: `\`${union.text}\` raises a TypeError${cause}.`,
        data: { hint: union.text },
      });
    }
  },
  tests: {
    valid: [
      { code: "def f(a: int | None) -> 'Node | None': ...", context: python312 },
      { code: "from __future__ import annotations\na: int | None", context: python39 },
      { code: "def f() -> None:\n    a: int | None = None", context: python39 },
      { code: "from typing import List\na: List[int] | 'Node'", context: python312 },
      { code: "from typing import TypeVar\nT = TypeVar('T')\na: T | 'Node'", context: python312 },
      { code: "if sys.version_info >= (3, 10):\n    a: int | None", context: python39 },
      { code: "@slow\n@skipif(not PY_310)\ndef test(a: int | None): ...", context: python39 },
      { code: "with raises(TypeError):\n    a: 'Node' | None", context: python312 },
    ],
    invalid: [
      { code: "def f(a: int | None) -> None: ...", context: python39, message: "3.10" },
      { code: "def f() -> 'Node' | None: ...", context: python312, message: "a string" },
    ],
  },
});

/** Whether the code expects the error, or tests for a Python on which there is none. */
function isGuarded(node: SyntaxNode, failsOnAll: boolean): boolean {
  for (let at = node.parent; at; at = at.parent) {
    const isDecorated = at.kind === "decorated_definition";
    const heads = isDecorated ? at.namedChildren.slice(0, -1) : [at.field("condition")];
    if (!failsOnAll && heads.some((head) => versionTest.test(head?.text ?? ""))) return true;
    if (at.kind === "with_statement" && at.namedChildren[0]?.text.includes("TypeError"))
      return true;
  }
  return false;
}

/** The forms of `typing`, and whatever else is unknown, may have a `|` that takes anything. */
function isPlainClass(type: Hint["type"]): boolean {
  const name = type.kind === "subscript" ? type.base : type;
  if (name.kind !== "name") return name.kind === "none" || name.kind === "string";
  const isOwnClass = type === name && name.binding?.kind === "class";
  return isOwnClass || (name.qualifiedName?.startsWith("builtins.") ?? false);
}
