import { type Report, readType } from "@pyvet/core";
import { latest, type Target } from "./target.js";
import { defineToolRule, isContext } from "./tool-rule.js";
import { type Part, partsOf } from "./type-parts.js";

const USE_JSON = "Use str, int, float, bool, list or dict, and convert inside the function";

export const unsupportedType = defineToolRule({
  id: "unsupported-type",
  severity: "error",
  message: "ADK cannot declare this type to the model.",
  note: USE_JSON,
  checkTool({ definition, parameters }, { module, target, report }) {
    for (const parameter of parameters) {
      const { name, type, kind } = parameter;
      if (!type || kind === "variadic") continue;
      const fault = isContext(type)
        ? misnamedContext(name)
        : judge(`Parameter '${name}'`, partsOf(module, type, target), target);
      if (fault) report(type, fault, parameter);
    }
    const returned = definition.field("return_type");
    if (!returned) return;
    const type = readType(module, returned);
    const parts = partsOf(module, type, target).filter((part) => mattersInResult(part, target));
    const fault = judge("The return value", parts, target);
    if (fault) report(type, fault);
  },
  tests: {
    valid: [
      "def f(a: list[str], b: dict[str, float]) -> dict: ...",
      "from typing import Any, Optional\ndef f(a: Optional[int]) -> dict[str, Any]: ...",
      "from google.adk.tools import ToolContext\ndef f(tool_context: ToolContext) -> None: ...",
      "from .models import Order\ndef f(order: Order) -> dict: ...",
      { code: "def f(a: int | None) -> dict: ...", options: { target: "gemini-1.19" } },
      { code: "def f(a: int) -> set[int]: ...", options: { target: "gemini-1.17" } },
    ],
    invalid: [
      { code: "import pandas as pd\ndef f(table: pd.DataFrame) -> dict: ...", message: "JSON" },
      { code: "def f(a: int) -> list[tuple[int, int]]: ...", message: "The return value" },
      { code: "def f(a: int | None) -> dict: ...", options: { target: "gemini-1.17" } },
      { code: "def f(a: int) -> set[int]: ...", options: { target: "vertex-1.17" } },
      "from typing import Iterator\ndef f(a: int) -> Iterator[int]: ...",
      "type Pair = tuple[int, int]\ndef f(a: Pair) -> dict: ...",
      { code: "def f(a: 'Missing') -> dict: ...", message: "not defined" },
      {
        code: "from google.adk.tools import ToolContext\ndef f(ctx: ToolContext) -> None: ...",
        message: "Rename",
      },
    ],
  },
});

function misnamedContext(name: string): Report {
  return {
    message: `Before ADK 1.27, the context is passed only to a parameter named 'tool_context'`,
    help: `Rename parameter '${name}' to 'tool_context'`,
  };
}

/** The return type is declared only to Vertex, and from 2.0 a failure there is forgiven. */
function mattersInResult(part: Part, target: Target): boolean {
  if (target.isPortable) return true;
  if (!part.isUnresolvable) return target.isVertex && target.isBefore("2.0");
  return target.isBefore("2.10") && (target.isVertex || !target.isBefore("1.19"));
}

function judge(subject: string, parts: Part[], target: Target): Report | undefined {
  const uses = ({ text }: Part): string => `${subject} uses '${text}', which`;
  const unresolvable = parts.find((part) => part.isUnresolvable);
  if (unresolvable) {
    return {
      message: `${uses(unresolvable)} is not defined when ADK evaluates the hint`,
      help: "Import or define it at run time, outside `if TYPE_CHECKING:`",
    };
  }
  const foreign = parts.find(({ declared, isJson }) => !declared || (target.isPortable && !isJson));
  if (foreign) return { message: `${uses(foreign)} is not a JSON type` };
  const needed = latest(parts.flatMap(({ declared }) => declared ?? []));
  const newest = parts.find(({ declared }) => declared === needed);
  if (!newest || !target.isBefore(needed)) return undefined;
  const plainer = newest.text.includes("|") ? "Write Optional[T]" : "Use a plainer type";
  return {
    message: `${uses(newest)} ADK can declare only from ${needed}`,
    help: `${plainer}, or require google-adk ${needed} or later and set the pack's target`,
    // A JSON type is portable in principle, and only old releases stumble over its spelling.
    severity: target.isPortable ? "warning" : "error",
  };
}
