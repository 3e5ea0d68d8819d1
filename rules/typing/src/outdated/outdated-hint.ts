import { defineRule, type PythonModule } from "@pyvet/core";
import { hasUnionOperator, hintsOf } from "../hints.js";
import { successors } from "./aliases.js";
import type { Change } from "./change.js";
import { editsFor } from "./imports.js";
import { rewriteHint } from "./rewrite.js";

export const outdatedHint = defineRule({
  id: "outdated-hint",
  severity: "info",
  message: "This hint has a newer spelling.",
  note: "Use `list[T]` and its kin (PEP 585) and, from Python 3.10, `A | B` (PEP 604).",
  options: { unions: { default: true, description: "Whether `Optional` and `Union` count." } },
  fixSafety: "safe",
  check({ module, options, report }) {
    const changes = findChanges(module, options.unions && hasUnionOperator(module));
    // Only a fix for the whole file can tell which imports it leaves unused. The first finding
    // carries that one, which must leave alone whatever a comment may have silenced.
    const together = changes.filter((change) => !maySilence(module, change));
    const [leader] = together.flatMap(({ findings }) => findings).filter(({ isFixed }) => isFixed);
    for (const change of changes) {
      const own = editsFor(module, [change]);
      for (const finding of change.findings) {
        const { kind, hint, replacement, isFixed } = finding;
        const state =
          kind === "alias" ? "is deprecated (PEP 585)" : "has a newer spelling (PEP 604)";
        report(finding, {
          message: `\`${hint}\` ${state}.`,
          help: `Use \`${replacement}\`.`,
          fix: finding === leader ? editsFor(module, together) : isFixed ? own : undefined,
          data: { kind, hint, replacement },
        });
      }
    }
  },
  tests: {
    valid: [
      "def f(a: list[int], b: str | None) -> 'dict[str, int]': ...",
      "from sympy import Tuple, Union\na: Union[Tuple, int]",
      "from typing import Literal\na: Literal['List[int]'] = 'List[int]'  # List[int]",
      { code: "from typing import Optional\na: Optional[int]", context: { pythonVersion: "3.9" } },
      { code: "from typing import Optional\na: Optional[int]", options: { unions: false } },
    ],
    invalid: [
      {
        code: "from typing import Any, Dict, List, Optional\na: Optional[Dict[str, List[Any]]]",
        fixed: "from typing import Any\na: dict[str, list[Any]] | None",
      },
      {
        code: "from typing import List, Optional\na: 'Optional[List[int]]'",
        context: { pythonVersion: "3.9" },
        fixed: "from typing import Optional\na: 'Optional[list[int]]'",
      },
      {
        code: "from typing import Iterable\na: Iterable[int]",
        fixed: "from collections.abc import Iterable\na: Iterable[int]",
      },
    ],
  },
});

/** In source order, as are the findings of each. */
function findChanges(module: PythonModule, unions: boolean): Change[] {
  let names: Set<string> | undefined;
  const isFree = (name: string): boolean => {
    names ??= new Set([...module.bindings, ...module.references].map((use) => use.name));
    return !names.has(name);
  };
  const rewrites = hintsOf(module).map((hint) => rewriteHint(hint, { module, unions, isFree }));
  for (const { findings } of rewrites) findings.sort((a, b) => a.start - b.start);
  return [...movedImports(module), ...rewrites]
    .filter(({ findings }) => findings.length > 0)
    .sort((a, b) => (a.findings[0]?.start ?? 0) - (b.findings[0]?.start ?? 0));
}

/** Aliases whose successor has the same name need only be imported from elsewhere. */
function movedImports(module: PythonModule): Change[] {
  return module.imports.flatMap((source) => {
    const successor = successors.get(source.qualifiedName);
    if (!successor || successor.local !== source.member) return [];
    const { start, end } = source.node;
    const replacement = `${successor.module}.${successor.member}`;
    // In a `try`, the import may be one half of a fallback.
    const isFixed = !source.statement.closest("try_statement");
    const finding = {
      kind: "alias",
      start,
      end,
      hint: source.qualifiedName,
      replacement,
      isFixed,
    } as const;
    if (!isFixed) return { findings: [finding], removed: [], added: [] };
    const added = [{ ...successor, local: source.alias ?? successor.local, beside: source }];
    return { findings: [finding], removed: [], added, moved: source };
  });
}

function maySilence(module: PythonModule, { findings }: Change): boolean {
  return findings.some(({ start }) => {
    const { line } = module.position(start);
    return [line, Math.max(line - 1, 1)].some((near) => /#\s*pyvet:/.test(module.lineText(near)));
  });
}
