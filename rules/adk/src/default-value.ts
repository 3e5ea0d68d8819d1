import { defineToolRule, type Parameter } from "./tool-rule.js";

export const defaultValue = defineToolRule({
  id: "default-value",
  severity: "error",
  message: "Function has default parameter value",
  description: "A default that the target drops or refuses.",
  note: "Remove the default, or set the pack's target to a release that supports it",
  fixSafety: "unsafe",
  checkTool({ parameters }, { target, report }) {
    for (const parameter of parameters) {
      const { node, name, default: value } = parameter;
      if (!value) continue;
      const help = `Remove default value from parameter '${name}'`;
      const start = (node.field("type") ?? node.field("name") ?? node).end;
      const fix = { start, end: node.end, text: "" };
      if (target.isPortable) {
        report(value, { help, fix }, parameter);
      } else if (target.isBefore("1.19") && isMismatched(parameter)) {
        const message = `Before ADK 1.19, the default of '${name}' must be of its annotated type`;
        report(value, { message, help: "Change the default or the type" }, parameter);
      } else if (target.isGemini && target.isBefore("1.18") && value.kind !== "none") {
        const message = `Before ADK 1.18, the Gemini API is not told the default of '${name}'`;
        report(value, { message, help, fix, severity: "warning" }, parameter);
      }
    }
  },
  tests: {
    valid: [
      "def search(query: str, limit: int) -> dict: ...",
      "def search(query: str, tool_context=None) -> dict: ...",
      "def _helper(limit: int = 10) -> dict: ...",
      { code: "def search(limit: int = 10) -> dict: ...", options: { target: "gemini-1.18" } },
      { code: "def search(limit: int = 10) -> dict: ...", options: { target: "vertex-1.2" } },
    ],
    invalid: [
      {
        code: "def search(query: str = '', limit: int = 10) -> dict: ...",
        message: "Remove default value from parameter 'limit'",
        fixed: "def search(query: str, limit: int) -> dict: ...",
      },
      { code: "def search(limit: int = 10) -> dict: ...", options: { target: "gemini-1.17" } },
      { code: "def search(query: str = None) -> dict: ...", options: { target: "vertex-1.18" } },
    ],
  },
});

const LITERALS = ["string", "integer", "float", "true", "false", "none", "list", "dictionary"];
const FITTING: Record<string, string[] | undefined> = {
  "builtins.str": ["string"],
  "builtins.int": ["integer", "true", "false"],
  "builtins.float": ["float"],
  "builtins.bool": ["true", "false"],
  "builtins.list": ["list"],
  "builtins.dict": ["dictionary"],
  "typing.List": ["list"],
  "typing.Dict": ["dictionary"],
};

function isMismatched({ type, default: value }: Parameter): boolean {
  const name = type?.kind === "subscript" ? type.base : type;
  const fitting = name?.kind === "name" ? FITTING[name.qualifiedName ?? ""] : undefined;
  const kind = (value?.kind === "unary_operator" ? value.field("argument") : value)?.kind ?? "";
  return fitting !== undefined && LITERALS.includes(kind) && !fitting.includes(kind);
}
