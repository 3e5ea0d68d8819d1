import type { Binding, PythonModule, Scope, SyntaxNode } from "@pyvet/analyzer";
import { builtinNames, standardModules } from "@pyvet/analyzer/model";
import type { MatchState } from "../matcher/match-state.js";
import type { Edit } from "../rule/types.js";

type Checked = Pick<MatchState, "module" | "context">;

/** An import that a fix needs. */
export interface NeededImport {
  readonly statement: string;
  readonly qualifiedName: string;
  /** The name that it binds. */
  readonly name: string;
  /** What that name then stands for, which for `import a.b` is `a`. */
  readonly meaning: string;
}

/**
 * The edits that add whichever imports the code lacks at `match`. If one of their names means
 * something else there, the fix cannot be made, and this gives a sentence that says so.
 */
export function importEdits(
  needed: readonly NeededImport[],
  match: SyntaxNode,
  checked: Checked,
): Edit[] | string {
  const { module } = checked;
  const statements = new Map<number | undefined, string[]>();
  const edits: Edit[] = [];
  for (const { statement, qualifiedName, name, meaning } of needed) {
    const bindings = bindingsInSight(name, module.scopeOf(match));
    const isTaken =
      bindings.length === 0
        ? module.once(usedBuiltins).has(name)
        : bindings.some((binding) => meaningOf(binding, module) !== meaning);
    if (isTaken) return `It imports ${name}, which already means something else there.`;
    const isThere = (binding: Binding): boolean =>
      hasRun(binding, match, module) &&
      (meaning === qualifiedName || binding.import?.qualifiedName === qualifiedName);
    if (bindings.some(isThere)) continue;
    const joined = joining(statement, match, module);
    // Two edits at one place have no order.
    if (joined && !edits.some(({ start }) => start === joined.start)) edits.push(joined);
    else {
      const place = placeOf(statement, match, checked);
      statements.set(place, [...(statements.get(place) ?? []), statement]);
    }
  }
  return [
    ...edits,
    ...[...statements].map(([place, all]) => insertion(all, place, match, checked)),
  ];
}

function bindingsInSight(name: string, own: Scope): readonly Binding[] {
  for (let scope: Scope | undefined = own; scope; scope = scope.parent) {
    const variable =
      scope.kind !== "class" || scope === own ? scope.variables.get(name) : undefined;
    if (variable) return variable.bindings;
  }
  return [];
}

function meaningOf({ import: entry, name }: Binding, module: PythonModule): string | undefined {
  if (!entry) return undefined;
  if (entry.member === undefined && !entry.alias) return name;
  // The statement's names are absolute, and in the order in which they are written.
  return module.resolve(entry.statement)[entry.statement.fields("name").indexOf(entry.node)];
}

function usedBuiltins({ references }: PythonModule): Set<string> {
  const free = references.filter(({ variable, name }) => !variable && builtinNames().has(name));
  return new Set(free.map(({ name }) => name));
}

/** An import under `if`, as under `TYPE_CHECKING`, counts only within that block. */
function hasRun({ declaration, scope }: Binding, match: SyntaxNode, module: PythonModule): boolean {
  const isInOrder = declaration.end <= match.start || module.scopeOf(match) !== scope;
  return isInOrder && declaration.parent?.contains(match) === true;
}

/** The docstring and the imports that a module begins with. */
function preamble({ root }: PythonModule): SyntaxNode[] {
  const isDocstring = ({ kind, firstChild }: SyntaxNode): boolean =>
    kind === "expression_statement" &&
    /string$/.test(firstChild?.kind ?? "") &&
    !firstChild?.nextSibling;
  const end = root.namedChildren.findIndex(
    (node, index) => !node.kind.includes("import_") && !(index === 0 && isDocstring(node)),
  );
  return root.namedChildren.slice(0, end < 0 ? undefined : end);
}

/** Adds a name, in order, to the one statement that already takes names from its module. */
function joining(statement: string, match: SyntaxNode, module: PythonModule): Edit | undefined {
  const [, from, name] = /^from (\S+) import (\S+)$/.exec(statement) ?? [];
  const [host, second] = module
    .once(preamble)
    .filter((node) => node.end <= match.start && node.field("module_name")?.text === from);
  if (!name || !host || second || host.text.includes("#")) return undefined;
  const names = host.fields("name");
  const last = names.at(-1);
  if (!last) return undefined;
  const { line } = module.position(last.start);
  const indent = /^\s*/.exec(module.lineText(line))?.[0];
  const isListed =
    host.text.includes("(") && module.lineStart(line) + (indent?.length ?? 0) === last.start;
  const comma = isListed ? `,\n${indent}` : ", ";
  const next = names.find(({ text }) => text > name);
  const start = next?.start ?? last.end;
  return { start, end: start, text: next ? name + comma : comma + name };
}

/**
 * An import's group, which is its package or the standard library, its usual rank, and its section. Sorters keep
 * `__future__`, the standard library, packages, the project's own modules and relative imports apart, in that order.
 */
function sortingOf(
  statement: string,
  { firstParty }: Checked["context"],
): { group: string; rank: string; section: number } {
  const [, form, name = ""] = /^(import|from)\s+(\S+)/.exec(statement) ?? [];
  const [top = ""] = name.split(".");
  const rank = `${Number(form === "from")}${name.toLowerCase()}`;
  if (top === "__future__") return { group: top, rank, section: 0 };
  if (standardModules().has(top)) return { group: "standard library", rank, section: 1 };
  return { group: top, rank, section: !top ? 4 : firstParty?.includes(top) ? 3 : 2 };
}

function importsAbove(match: SyntaxNode, module: PythonModule): SyntaxNode[] {
  return module
    .once(preamble)
    .filter(({ kind, end }) => kind.includes("import_") && end <= match.start);
}

/** Where a statement goes, in order, in its group or else its section. Undefined if there is no import to go by, or one shares its line. */
function placeOf(
  statement: string,
  match: SyntaxNode,
  { module, context }: Checked,
): number | undefined {
  const sorting = ({ text }: { text: string }) => sortingOf(text, context);
  const { group, rank, section } = sorting({ text: statement });
  const above = importsAbove(match, module);
  if (above.some(({ nextSibling }) => nextSibling?.kind === ";")) return undefined;
  const ofSection = above.filter((node) => sorting(node).section === section);
  const ofGroup = ofSection.filter((node) => sorting(node).group === group);
  const kin = ofGroup.length > 0 ? ofGroup : ofSection;
  const before =
    kin.length > 0
      ? kin.findLast((node) => sorting(node).rank <= rank)
      : above.findLast((node) => sorting(node).section < section);
  if (before) return lineBelow(before, module);
  const first = kin[0] ?? above[0];
  return first && lineAbove(first, module);
}

function insertion(
  statements: readonly string[],
  place: number | undefined,
  match: SyntaxNode,
  { module, context }: Checked,
): Edit {
  const sectionOf = (statement: string): number => sortingOf(statement, context).section;
  const at = (start: number, text: string): Edit => ({ start, end: start, text });
  const last = module.once(preamble).findLast(({ end }) => end <= match.start);
  if (last?.nextSibling?.kind === ";") return at(last.end, `; ${statements.join("; ")}`);
  const first = module.root.namedChildren[0] ?? module.root;
  const start = place ?? (last ? lineBelow(last, module) : lineAbove(first, module));
  const above = importsAbove(match, module);
  const before = above.find((node) => lineBelow(node, module) === start)?.text;
  const after = above.find((node) => lineAbove(node, module) === start)?.text;
  const gap = (one?: string, next?: string): string =>
    one && next && sectionOf(one) < sectionOf(next) ? "\n" : "";
  const sorted = statements.toSorted((a, b) => sectionOf(a) - sectionOf(b));
  const lines = sorted.map((one, index) => `${one}\n${gap(one, sorted[index + 1] ?? after)}`);
  return at(start, gap(before, sorted[0]) + lines.join(""));
}

function lineBelow({ end }: SyntaxNode, module: PythonModule): number {
  return module.lineStart(module.position(end).line + 1);
}

/** The comments just above a statement are about it, but for those that must come first in a file. */
function lineAbove({ start }: SyntaxNode, module: PythonModule): number {
  let { line } = module.position(start);
  while (line > 1 && /^#(?!!|.*coding[:=])/.test(module.lineText(line - 1))) line--;
  return module.lineStart(line);
}
