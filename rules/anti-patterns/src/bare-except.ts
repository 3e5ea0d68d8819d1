import { defineRule } from "@pyvet/core";

/** By a statement, or through a helper that is named for it, such as `six.reraise`. */
const raisesAgain = /^raise$|^((async )?with )?[\w.]*re_?raise\w*\(/;

export const bareExcept = defineRule({
  id: "bare-except",
  severity: "warning",
  codes: { ruff: ["E722", "B001", "bare-except"], pylint: ["W0702", "bare-except"] },
  message: "A bare except also catches KeyboardInterrupt and SystemExit.",
  note: "Name the errors that you expect, or at least write `except Exception`.",
  fixSafety: "unsafe",
  visit: {
    except_clause({ namedChildren: [body], firstChild: keyword, parent }, { report }) {
      if (body?.kind !== "block" || !keyword) return;
      // Cleaning up and raising again is what a bare except is for.
      if (body.namedChildren.some(({ text }) => raisesAgain.test(text))) return;
      const fix = { start: keyword.end, end: keyword.end, text: " Exception" };
      const isInterruptTaken = parent?.namedChildren.some(
        ({ kind, namedChildren: [taken] }) =>
          kind === "except_clause" &&
          taken?.kind !== "block" &&
          /\bKeyboardInterrupt\b/.test(taken?.text ?? ""),
      );
      const message = "A bare except catches more than Exception does.";
      report(keyword, isInterruptTaken ? { fix, message, severity: "info" } : { fix });
    },
  },
  tests: {
    valid: [
      "try:\n    load()\nexcept ValueError:\n    retry()",
      "try:\n    load()\nexcept:\n    undo()\n    raise",
      "try:\n    load()\nexcept:\n    with util.save_and_reraise():\n        undo()",
    ],
    invalid: [
      {
        code: "try:\n    load()\nexcept:  # any\n    retry()",
        fixed: "try:\n    load()\nexcept Exception:  # any\n    retry()",
        lines: [3],
      },
    ],
  },
});
