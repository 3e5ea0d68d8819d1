import { pythonVersions, type RuleRun, standardModules } from "@pyvet/core";
import type { Block } from "./find-blocks.js";
import { findDisorder } from "./find-disorder.js";
import { sortStatements } from "./sort-statements.js";
import { SorterSettings } from "./sorter-settings.js";
import { moduleOf, type Statement } from "./statement.js";
import type { Style } from "./style.js";

type Run = Pick<RuleRun, "module" | "context" | "project" | "file">;

/** Modules that are private, or newer than some sorters' lists of the standard library. */
const unlisted = /^(_(?!_future__)\w+|graphlib|zoneinfo|test|this|antigravity)$/;

/**
 * Whether every release of the project's sorter would change a block too. It would if the block
 * is still out of order without the statements that releases treat differently.
 */
export function isCertain(
  { statements: block, indent, end }: Block,
  style: Style,
  run: Run,
): boolean {
  const { module, context } = run;
  if (new SorterSettings(context.importSorter).hasUnknown) return false;
  // isort reads no notebook, and passes over an indented block that other imports follow.
  const isFollowed =
    indent !== "" &&
    /^\s*(import|from) /.test(module.source.slice(end, end + 200).replace(/#.*/g, ""));
  if (style.isIsort && (isFollowed || context.sourceKind === "notebook")) return false;
  const quirky = new Set(style.isIsort ? block.filter(hasQuirk).map(({ from }) => from) : []);
  const sure = block.filter(
    (statement) =>
      !(statement.from && quirky.has(statement.from)) && hasFixedSection(statement, run),
  );
  if (sure.length === block.length) return true;
  return findDisorder(sure, sortStatements(sure, style), style, { spacing: false }) !== undefined;
}

function hasFixedSection(statement: Statement, { context, project, file }: Run): boolean {
  const { name, plainFolders = [] } = context.importSorter ?? {};
  const path = moduleOf(statement);
  const [top = ""] = path.split(".");
  // For ruff, a module of the project's that is only made by a build may be third party.
  if (name === "ruff" && top && project.find(top, file) && !project.find(path, file)) return false;
  if (unlisted.test(top) || plainFolders.includes(top)) return false;
  return new Set(pythonVersions.map((version) => standardModules(version).has(top))).size === 1;
}

/** Whether isort may group a module's names in its own way, as it does around these. */
function hasQuirk({ names, beside }: Statement): boolean {
  return (
    beside.length > 0 ||
    names.some((name) => name.name === "*" || name.alias || name.above[0] || name.beside[0])
  );
}
