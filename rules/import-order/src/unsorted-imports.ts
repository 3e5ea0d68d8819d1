import { defineRule } from "@pyvet/core";
import { isCertain } from "./certainty.js";
import { findBlocks } from "./find-blocks.js";
import { findDisorder, keepsBindings } from "./find-disorder.js";
import { keepsLoadOrder } from "./load-order.js";
import { sortStatements } from "./sort-statements.js";
import { defaultLineLength, readStyle } from "./style.js";
import { writeBlock } from "./write-block.js";

export const unsortedImports = defineRule({
  id: "unsorted-imports",
  severity: "warning",
  description: "Imports are not grouped and sorted as the project's ruff or isort has them.",
  message: "The imports are out of order.",
  note: "Put the standard library first, then third-party, local and relative imports, each group in alphabetical order with a blank line between groups.",
  codes: {
    ruff: ["I001", "E401", "unsorted-imports", "multiple-imports-on-one-line"],
    pylint: "C0410 multiple-imports C0411 wrong-import-order C0412 ungrouped-imports".split(" "),
  },
  fixSafety: "safe",
  options: {
    firstParty: {
      default: [] as string[],
      description: "More modules that are the project's own.",
    },
    thirdParty: {
      default: [] as string[],
      description: "Modules that are third party, whatever the folders say.",
    },
    trustOwn: {
      default: false,
      description: "Whether the project's own modules can be loaded in any order.",
    },
    combineAs: {
      default: false,
      description: "Whether names with `as` share a statement, as with isort's combine_as_imports.",
    },
    lineLength: {
      default: defaultLineLength,
      description: "The width past which a rewritten import is wrapped.",
    },
  },
  check(run) {
    const { module, context, options, report } = run;
    const style = readStyle(context, options);
    if (!style) return;
    const { classify } = style;
    for (const block of findBlocks(module)) {
      const { statements, indent, start, end } = block;
      const sorted = sortStatements(statements, style);
      const disorder = findDisorder(statements, sorted, style);
      if (!disorder) continue;
      const { importSorter } = context;
      const isDoubtful = !!importSorter?.isAskedFor && !isCertain(block, style, run);
      const isSafe =
        !isDoubtful &&
        keepsBindings(statements, sorted) &&
        keepsLoadOrder(statements, sorted, { module, classify, trustOwn: options.trustOwn });
      report(disorder.node, {
        // ruff reports a block at its first import.
        alsoAt: statements.slice(0, 1).flatMap(({ written }) => written?.node ?? []),
        message: disorder.message,
        severity: isDoubtful || importSorter?.isAskedFor === false ? "info" : undefined,
        help: Object.keys(importSorter?.settings ?? {}).some((name) => name !== "line_length")
          ? `Order them as the project's ${importSorter?.name} settings ask.`
          : undefined,
        fix: {
          start,
          end,
          text: writeBlock(sorted, style, indent),
        },
        fixSafety: isSafe ? "safe" : "unsafe",
      });
    }
  },
  tests: {
    valid: [
      "import os\nimport sys\nfrom pathlib import Path\n\nimport pandas as pd\n\nfrom . import models\n",
    ],
    invalid: [
      {
        code: "import pandas as pd\nimport sys  # for argv\nimport os\n",
        fixed: "import os\nimport sys  # for argv\n\nimport pandas as pd\n",
      },
    ],
  },
});
