import { defineRule } from "@pyvet/core";

export default defineRule({
  id: "NAME",
  severity: "warning",
  message: "print() writes past the program's logging.",
  note: "Use a logger.",
  check({ callsTo, report }) {
    for (const call of callsTo(["builtins.print"])) report(call);
  },
  tests: { valid: ['logger.info("done")'], invalid: ['print("done")'] },
});
