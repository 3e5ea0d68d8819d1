import { defineToolRule } from "./tool-rule.js";

export const generatorTool = defineToolRule({
  id: "generator-tool",
  severity: "error",
  message: "Before 2.12, ADK does not run a generator tool, and the model gets no result.",
  note: "Collect the values, and return them in a list or dict",
  checkTool({ definition }, { target, report }) {
    if (!target.isBefore("2.12")) return;
    const own = definition
      .descendants("yield")
      .find((node) => node.closest("function_definition", "lambda") === definition);
    if (!own) return;
    const message = "Before 2.12, ADK runs an async generator tool only in live (streaming) mode.";
    report(own, definition.firstChild?.kind === "async" ? { message, severity: "warning" } : {});
  },
  tests: {
    valid: [
      "def f() -> list:\n    def rows():\n        yield 1\n    return list(rows())",
      { code: "def f():\n    yield 1", options: { target: "gemini-2.12" } },
    ],
    invalid: ["def f():\n    yield 1", { code: "async def f():\n    yield 1", message: "live" }],
  },
});
