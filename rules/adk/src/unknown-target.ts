import { defineRule } from "@pyvet/core";
import { parseTarget } from "./target.js";

export const unknownTarget = defineRule({
  id: "unknown-target",
  severity: "error",
  message: "The adk pack's target `$options.target` is unknown, so `portable` was used.",
  description: "The pack's `target` option names no target.",
  note: "Set `target` to `portable`, or to a backend and release such as `gemini-1.17` or `vertex-2.5`.",
  check({ options, report }) {
    if (!parseTarget(String(options.target))) report({ start: 0, end: 0 });
  },
  tests: {
    valid: [{ code: "pass", options: { target: "vertex-2.5.0" } }],
    invalid: [{ code: "pass", options: { target: "newest" }, message: "`newest`" }],
  },
});
