import { builtinNames, defineRule, type PythonModule, type RuleRun } from "@pyvet/core";
import { isInFolder } from "./guards.js";

/** Whether the module reads a name that only a `*` can have given it. */
function readsUnbound({ references }: PythonModule): boolean {
  const builtins = builtinNames();
  return references.some(
    ({ variable, name, kind }) =>
      !variable && kind !== "export" && !builtins.has(name) && !name.startsWith("__"),
  );
}

const LEAST_FILES_OF_A_HABIT = 10;

/** Whether the project writes its imports this way, as the users of many small languages do. */
function isHabit({ project }: RuleRun): boolean {
  const files = project.search(" import *").filter((file) => !file.endsWith("__init__.py"));
  return files.length >= LEAST_FILES_OF_A_HABIT;
}

export const starImport = defineRule({
  id: "star-import",
  severity: "warning",
  codes: {
    ruff: ["F403", "undefined-local-with-import-star"],
    pylint: ["W0401", "wildcard-import"],
  },
  description:
    "A star import hides where names come from. It is a note in a module that only passes them on, and in a project where ten files have one.",
  message: "A star import hides where names come from, and can replace others.",
  note: "Import the names that you use, or the module itself.",
  // Gathering the names of its modules is a package's own business.
  ignores: ["__init__.py", "*.pyi", "settings"],
  check(run) {
    const { module, report } = run;
    for (const { member, module: path, statement } of module.imports) {
      // Settings are built in layers this way.
      if (member !== "*" || path.includes("settings")) continue;
      const isMeant = isInFolder(run) && (!module.once(readsUnbound) || isHabit(run));
      report(statement, { severity: isMeant ? "info" : undefined });
    }
  },
  tests: {
    valid: [
      "from math import sqrt",
      { code: "from .core import *", file: "shop/__init__.py" },
      "from .local_settings import *",
    ],
    invalid: ["from math import *"],
  },
});
