import { defineToolRule } from "./tool-rule.js";

export const unreachableParameter = defineToolRule({
  id: "unreachable-parameter",
  severity: "error",
  message: "The model has no way to fill this parameter.",
  note: "Give the tool ordinary named parameters",
  checkTool({ parameters }, { target, report }) {
    for (const parameter of parameters) {
      const { node, name, kind } = parameter;
      if (kind === "variadic") {
        const message = `Variadic parameter '${name}' is never declared to the model, and stays empty`;
        const help = `Replace '${name}' with named parameters, or with one list or dict`;
        report(
          node,
          { message, help, severity: target.isPortable ? "error" : "warning" },
          parameter,
        );
      } else if (kind === "positional-only" && target.isBefore("2.13")) {
        const message = `Parameter '${name}' is positional-only, but before 2.13 ADK calls by keyword`;
        report(node, { message, help: "Remove the '/' from the parameters" }, parameter);
      }
    }
  },
  tests: {
    valid: [
      "def f(a: int, *, b: int) -> dict: ...",
      { code: "def f(a: int, /) -> dict: ...", options: { target: "gemini-2.13" } },
    ],
    invalid: [
      "def f(a: int, /) -> dict: ...",
      { code: "def f(*values: int, **options) -> dict: ...", lines: [1, 1], message: "'options'" },
    ],
  },
});
