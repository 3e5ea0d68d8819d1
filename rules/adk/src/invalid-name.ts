import { defineToolRule } from "./tool-rule.js";

export const invalidName = defineToolRule({
  id: "invalid-name",
  severity: "error",
  message: "The model's API refuses this name for a tool.",
  note: "Use at most 64 ASCII letters, digits and underscores",
  checkTool({ name }, { report }) {
    if (!/^\w{1,64}$/.test(name.text)) report(name);
  },
  tests: {
    valid: ["def get_weather_2() -> dict: ..."],
    invalid: ["def météo() -> dict: ...", `def ${"get_".repeat(16)}it() -> dict: ...`],
  },
});
