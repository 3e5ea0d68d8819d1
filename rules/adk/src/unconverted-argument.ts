import { defineToolRule } from "./tool-rule.js";
import { partsOf } from "./type-parts.js";

const colour = "import enum\nclass Colour(enum.Enum):\n    RED = 1\ndef f(a: Colour) -> dict: ...";

export const unconvertedArgument = defineToolRule({
  id: "unconverted-argument",
  severity: "warning",
  message: "The argument arrives as plain JSON, not as the type in its hint.",
  note: "Annotate the JSON type that arrives, and convert it inside the function",
  checkTool({ parameters }, { module, target, report }) {
    for (const parameter of parameters) {
      const { name, type, kind } = parameter;
      if (!type || kind === "variadic") continue;
      const part = partsOf(module, type, target).find(({ declared, converted, isJson }) => {
        // What `unsupported-type` reports needs no second finding.
        if (!declared || !converted || target.isBefore(declared)) return false;
        return (
          (isJson || !target.isPortable) && (converted === "never" || target.isBefore(converted))
        );
      });
      if (!part) continue;
      const when = part.converted === "never" ? "" : ` before ADK ${part.converted}`;
      const message = `Parameter '${name}' arrives as plain JSON${when}, not as '${part.text}'`;
      report(type, { message }, parameter);
    }
  },
  tests: {
    valid: [
      "def f(a: list[int]) -> dict: ...",
      { code: colour, options: { target: "gemini-2.14" } },
    ],
    invalid: [
      { code: "def f(a: set[int]) -> dict: ...", options: { target: "gemini-2.5" } },
      { code: colour, options: { target: "gemini-2.5" }, message: "before ADK 2.14" },
    ],
  },
});
