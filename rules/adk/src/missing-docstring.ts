import { defineToolRule } from "./tool-rule.js";

export const missingDocstring = defineToolRule({
  id: "missing-docstring",
  severity: "info",
  message: "The tool has no docstring, so the model gets no description of it.",
  note: "Say what the tool does, when to use it and what each parameter means",
  checkTool({ definition, name }, { module, report }) {
    const first = definition.field("body")?.namedChildren[0];
    const value = first?.kind === "expression_statement" ? first.firstChild : undefined;
    if (!value || !module.stringValue(value)?.trim()) report(name);
  },
  tests: {
    valid: ['def weather(city: str) -> dict:\n    """Gives today\'s weather in a city."""'],
    invalid: ["def weather(city: str) -> dict:\n    return {}"],
  },
});
