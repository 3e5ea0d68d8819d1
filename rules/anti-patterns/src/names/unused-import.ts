import {
  defineRule,
  type Edit,
  type Import,
  type PythonModule,
  type RuleRun,
  type SyntaxNode,
} from "@pyvet/core";
import { catchTest } from "./guards.js";
import {
  isNamedInText,
  isNeedless,
  isPassedOn,
  isUsedInText,
  mayBeForEffect,
} from "./import-effects.js";

/** Deletes a statement, with its line if it is alone there. A block keeps a `pass`. */
function deletion(statement: SyntaxNode, module: PythonModule): Edit {
  const { start, end, parent } = statement;
  const lineStart = module.lineStart(module.position(start).line);
  const nextLine = module.lineStart(module.position(end).line + 1);
  const after = module.source.slice(end, nextLine).trim();
  const isAlone = !module.source.slice(lineStart, start).trim();
  const holdsBlock = parent?.kind === "block" && parent.namedChildren.length === 1;
  if (!isAlone || after.startsWith(";") || holdsBlock) return { start, end, text: "pass" };
  if (after) return { start, end: module.source.indexOf("#", end), text: "" };
  const from = module.source[lineStart] === "\uFEFF" ? lineStart + 1 : lineStart;
  return { start: from, end: nextLine, text: "" };
}

/** Deletes some of a statement's names, each with one comma. */
function removal(unused: readonly Import[], module: PythonModule): Edit[] {
  const { statement } = unused[0] as Import;
  const names = statement.fields("name");
  const gone = new Set(unused.map(({ node }) => node));
  const lastKept = names.findLastIndex((node) => !gone.has(node));
  if (lastKept < 0) return [deletion(statement, module)];
  return names.flatMap((node, place): Edit[] => {
    if (!gone.has(node)) return [];
    return place < lastKept
      ? [{ start: node.start, end: (names[place + 1] as SyntaxNode).start, text: "" }]
      : [{ start: (names[place - 1] as SyntaxNode).end, end: node.end, text: "" }];
  });
}

/** Whether a string would become the docstring once this import and those after it are gone. */
function holdsBackText(statement: SyntaxNode): boolean {
  const siblings = statement.parent?.namedChildren ?? [];
  if (siblings[0] !== statement) return false;
  const next = siblings.find(({ kind }) => !kind.startsWith("import_"));
  return /^(concatenated_)?string$/.test(next?.firstChild?.kind ?? "");
}

function isUnused(entry: Import): boolean {
  const { binding, member, alias } = entry;
  if (!binding || entry.module === "__future__" || binding.scope.kind === "class") return false;
  // `import a as a` is the way to say that a name is for other modules.
  return binding.variable.references.length === 0 && alias !== (member ?? entry.module);
}

/** The unused imports that no comment or handler excuses. */
function findUnused({ module, isSuppressed }: RuleRun): Import[] {
  const unused = module.imports.filter(isUnused);
  if (unused.length === 0) return unused;
  const comments = module.source.includes("type:") ? module.comments : [];
  const typeComments = comments.filter(({ text }) => /^#\s*type:/.test(text));
  const commented = new Set(typeComments.flatMap(({ text }) => text.split(/\W+/)));
  const isCaught = catchTest(/Import|ModuleNotFound/);
  return unused.filter(
    ({ statement, node, binding }) =>
      !isSuppressed(node) && !commented.has(binding?.name ?? "") && !isCaught(statement),
  );
}

export const unusedImport = defineRule({
  id: "unused-import",
  severity: "warning",
  description:
    "An import that is never used. It is a note where it may serve another file, a doctest or `eval`, or be made for its effect.",
  message: "This import is never used.",
  note: "Remove it. If other modules take it from here, list it in __all__.",
  // A package's own imports are its interface.
  ignores: ["__init__.py", "__init__.pyi"],
  codes: { ruff: ["F401", "unused-import"], pylint: ["W0611", "unused-import"] },
  fixSafety: "safe",
  check(run) {
    const { module, report } = run;
    const byStatement = new Map<SyntaxNode, Import[]>();
    for (const entry of findUnused(run)) {
      const others = byStatement.get(entry.statement);
      if (others) others.push(entry);
      else byStatement.set(entry.statement, [entry]);
    }
    for (const [statement, unused] of byStatement) {
      // Where a whole block is unused, its first statement waits, and then becomes the `pass`.
      const block = statement.parent?.kind === "block" ? statement.parent.namedChildren : [];
      const waits =
        block.length > 1 && block[0] === statement && block.every((node) => byStatement.has(node));
      const needless = holdsBackText(statement) ? [] : unused.filter((one) => isNeedless(one, run));
      const safe = new Set(needless);
      const [ofSafe, ofAll] = [needless, unused].map((some) =>
        waits || some.length === 0 ? undefined : removal(some, module),
      );
      for (const entry of unused) {
        const mayServe = [mayBeForEffect, isUsedInText, isPassedOn, isNamedInText].some((is) =>
          is(entry, run),
        );
        report(entry.node, {
          message: `${entry.qualifiedName} is imported and never used.`,
          severity: mayServe ? "info" : undefined,
          fix: safe.has(entry) ? ofSafe : ofAll,
          fixSafety: safe.has(entry) ? "safe" : "unsafe",
          data: { name: entry.binding?.name },
        });
      }
    }
  },
  tests: {
    valid: [
      "import os.path\nos.getcwd()",
      "from pathlib import Path\ndef load(path: 'Path'): ...",
      "from shop import Cart\n__all__ = ['Cart']",
      "from shop import Cart as Cart",
      "import readline  # noqa: F401",
      "try:\n    import numpy\nexcept ImportError:\n    pass",
      { code: "from .cart import Cart", file: "shop/__init__.py" },
    ],
    invalid: [
      { code: "import os\nimport re\nre.compile('a')", fixed: "import re\nre.compile('a')" },
      { code: "from a import b, c, d, e\nc()", fixed: "from a import c\nc()" },
      { code: "from a import (\n    b,\n    c,\n)\nb()", fixed: "from a import (\n    b,\n)\nb()" },
      { code: "import os  # paths\nx = 1", fixed: "# paths\nx = 1" },
      { code: "def f():\n    import os\n    import re\n", fixed: "def f():\n    pass\n" },
    ],
  },
});
