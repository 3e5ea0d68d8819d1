import type { SyntaxNode } from "../tree/types.js";
import type { PythonModule } from "../types.js";
import { blockOf, lastToRun } from "./reachability.js";
import type { Guard } from "./types.js";

/** The ids of the nodes that run only once a guard has passed. */
interface Region {
  readonly from: number;
  readonly to: number;
  readonly guard: Guard;
  /** The block to whose end it reaches, or the `return` whose value is true only if the guard has passed. */
  readonly exit?: SyntaxNode;
}

const LONGEST_CHECKED = 200;

/** One spelling for the ways to write a value: `a.get('b')` is `a["b"]`. */
function textOf(node: SyntaxNode): string {
  if (node.end - node.start > LONGEST_CHECKED) return "";
  return node.text.replaceAll("'", '"').replace(/\.get\(("[^"]*")\)/g, "[$1]");
}

/** Where in a module each guard is known to have passed. */
export class GuardedRegions {
  readonly #byText = new Map<string, Region[]>();

  constructor(module: PythonModule, guards: readonly Guard[]) {
    for (const guard of guards.toSorted((a, b) => a.condition.id - b.condition.id)) {
      const regions = this.#byText.get(textOf(guard.checked)) ?? [];
      this.#byText.set(textOf(guard.checked), regions);
      regions.push(...regionsOf(module, guard));
    }
    this.#byText.delete("");
  }

  /** The last guard that an expression, or else `text`, has passed where the node stands. */
  guardAt(node: SyntaxNode, text?: string): Guard | undefined {
    if (this.#byText.size === 0) return undefined;
    const regions = this.#byText.get(text ?? textOf(node));
    return regions?.findLast(({ from, to }) => from <= node.id && node.id <= to)?.guard;
  }

  /** Whether `text` has passed a guard at the end of a block, or where a `return` gives a true value. */
  holdsOnExit(text: string, exit: SyntaxNode): boolean {
    return this.#byText.get(text)?.some((region) => region.exit === exit) ?? false;
  }
}

function regionsOf(module: PythonModule, guard: Guard): Region[] {
  let passes = !guard.condition.children.some(({ kind }) => /^(not in|!=|is not)$/.test(kind));
  // `".." in name` looks for what must not be there.
  if (/^(not )?in$/.test(guard.checked.previousSibling?.kind ?? "")) passes = !passes;
  return regionsFrom(module, guard, guard.condition, passes);
}

/** `passes` is the value of `node` that shows the guard to have passed. */
function regionsFrom(
  module: PythonModule,
  guard: Guard,
  node: SyntaxNode,
  passes: boolean,
): Region[] {
  const isStored = node !== guard.condition;
  const checked = textOf(guard.checked);
  const isStopped = (clause: SyntaxNode): boolean =>
    lastToRun(module, blockOf(clause)) !== undefined || replaces(blockOf(clause), checked);
  const regions: Region[] = [];
  const cover = (node: SyntaxNode | undefined): void => {
    if (node) regions.push({ from: node.id, to: node.lastId, guard });
  };
  const coverRest = ({ lastId, parent }: SyntaxNode): void => {
    if (!parent) return;
    regions.push({ from: lastId + 1, to: parent.lastId, guard, exit: parent });
    const attempt = parent.parent;
    if (attempt?.kind !== "try_statement") return;
    const clauses = attempt.namedChildren;
    cover(clauses.find(({ kind }) => kind === "else_clause"));
    const handlers = clauses.filter(({ kind }) => kind === "except_clause");
    if (handlers.every(isStopped)) coverRest(attempt);
  };
  for (; node.parent; node = node.parent) {
    const outer = node.parent;
    if (outer.kind === "not_operator") passes = !passes;
    else if (outer.kind === "boolean_operator") {
      const needsBoth = (outer.field("operator")?.kind === "and") === passes;
      const isLeft = node.fieldName === "left";
      const other = outer.field(isLeft ? "right" : "left");
      if (needsBoth && isLeft) cover(other);
      // In `url and not is_safe(url)`, the other way past is a test of the same value.
      if (!needsBoth && !(other && asksOf(other, checked))) return regions;
    } else if (isNoneTest(outer)) {
      if (outer.children[1]?.kind === "is") passes = !passes;
    } else if (!passesTruthOn(outer)) break;
  }
  const owner = node.parent;
  if (owner?.kind === "assignment" && !isStored) {
    for (const use of soleUses(module, owner))
      regions.push(...regionsFrom(module, guard, use, passes));
  } else if (owner?.kind === "conditional_expression") {
    if (owner.namedChildren[1] === node) cover(owner.namedChildren[passes ? 0 : 2]);
  } else if (owner?.kind === "return_statement") {
    if (passes) regions.push({ from: owner.lastId + 1, to: owner.lastId, guard, exit: owner });
  } else if (owner?.kind === "if_clause") {
    if (passes) cover(owner.parent?.field("body"));
  } else if (
    owner?.kind === "assert_statement" ||
    (owner?.kind === "expression_statement" && !isStored)
  ) {
    if (passes) coverRest(owner);
  } else if (owner && node.fieldName === "condition") {
    const statement = (owner.kind === "elif_clause" && owner.parent) || owner;
    const clauses = [statement, ...statement.fields("alternative")];
    const later = clauses.filter(({ id }) => id > owner.id);
    for (const clause of passes ? [blockOf(owner)] : later) cover(clause);
    const failing = clauses.filter(({ id }) => (passes ? id !== owner.id : id <= owner.id));
    if ((!passes || later.at(-1)?.kind === "else_clause") && failing.every(isStopped))
      coverRest(statement);
  }
  return regions;
}

/** Whether a condition reads a value, or asks whether its key is there. */
function asksOf(condition: SyntaxNode, value: string): boolean {
  return textOf(condition)
    .replace(/^("[^"]*") (?:not )?in (.+)$/, "$2[$1]")
    .includes(value);
}

/** The reads of an assignment's name that no other value reaches. */
function soleUses(module: PythonModule, assignment: SyntaxNode): SyntaxNode[] {
  const name = assignment.field("left");
  const references = (name && module.bindingOf(name)?.references) ?? [];
  return references.filter(({ bindings }) => bindings.length === 1).map(({ node }) => node);
}

/** `re.fullmatch(…) is None`, or `is not None`. */
function isNoneTest({ kind, children: [, operator, other] }: SyntaxNode): boolean {
  return (
    kind === "comparison_operator" && /^is/.test(operator?.kind ?? "") && other?.kind === "none"
  );
}

/** Brackets, and both nodes of a call of `bool`. */
function passesTruthOn(node: SyntaxNode): boolean {
  const call = node.kind === "argument_list" ? node.parent : node;
  return node.kind === "parenthesized_expression" || call?.field("function")?.text === "bool";
}

function replaces(block: SyntaxNode | undefined, name: string): boolean {
  return (block?.namedChildren ?? []).some(
    ({ firstChild }) =>
      firstChild?.kind === "assignment" && firstChild.field("left")?.text === name,
  );
}
