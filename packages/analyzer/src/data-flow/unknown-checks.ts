import type { Binding, Reference, Variable } from "../names/types.js";
import type { SyntaxNode } from "../tree/types.js";
import type { PythonModule } from "../types.js";
import { lastName } from "./functions.js";
import { blockOf, lastToRun } from "./reachability.js";

/** They ask whether a value is there, how it begins, or of what type or size it is, and not whether it is safe. */
const plainModules = /^(builtins|os|pathlib)\.|^re\.match$/;
const plainNames = /(^|_)(file|image|ext(ension)?s?|type|empty|blank|size|length)$/;
const raisesOnFailure = /(^|_)(validate|verify|check|ensure|assert|require)(_|$)/;
const inCondition =
  /^(not_operator|(boolean|comparison)_operator|await|(parenthesized|named)_expression)$/;
const MOST_GATES = 50;

/** Whether a binding replaces a value that has failed a check, as in `if not known(a): a = "home"`. */
export function isFallback(module: PythonModule, { node, value, variable }: Binding): boolean {
  const condition = node.closest("block")?.parent?.field("condition");
  if (!value || condition?.parent?.kind !== "if_statement") return false;
  const usesIn = (part: SyntaxNode): SyntaxNode[] =>
    part
      .descendants("identifier")
      .filter((name) => module.referenceOf(name)?.variable === variable);
  return usesIn(value).length === 0 && usesIn(condition).some((use) => checkOf(module, use));
}

/** A check that can keep control from what follows it, as `if not known(a): abort(404)` can. */
interface Gate {
  readonly checked: Reference;
  readonly check: SyntaxNode;
  readonly statement: SyntaxNode;
  readonly mayLeave: boolean;
}

const gateLists = () => new Map<Variable, readonly Gate[]>();

/** The last check that a variable has had to pass on its way to a use. */
export function gateBefore(module: PythonModule, use: Reference): SyntaxNode | undefined {
  const { variable, scope, node } = use;
  if (!variable) return undefined;
  const known = module.once(gateLists);
  const gates =
    known.get(variable) ??
    variable.references.flatMap((one) => gateOn(module, one) ?? []).slice(0, MOST_GATES);
  known.set(variable, gates);
  return gates.findLast(
    ({ checked, check, statement, mayLeave }) =>
      checked.scope === scope &&
      check.lastId < node.id &&
      (statement.contains(node) || (mayLeave && leadsTo(module, statement, node))),
  )?.check;
}

/** The call or the comparison that examines a name's value. */
function checkOf(module: PythonModule, name: SyntaxNode): SyntaxNode | undefined {
  const list = (name.parent?.kind === "keyword_argument" ? name.parent : name).parent;
  if (list?.kind === "comparison_operator")
    return name.nextSibling?.kind === "not in" ? list : undefined;
  const callee = list?.kind === "argument_list" ? list.parent?.field("function") : undefined;
  if (!callee || plainNames.test(lastName(callee) ?? "")) return undefined;
  return module.resolve(callee).some((full) => plainModules.test(full)) ? undefined : callee.parent;
}

function gateOn(module: PythonModule, checked: Reference): Gate | undefined {
  const check = checkOf(module, checked.node);
  if (!check) return undefined;
  let condition = check;
  while (condition.parent && inCondition.test(condition.parent.kind)) condition = condition.parent;
  const owner = condition.parent;
  if (
    owner?.kind === "expression_statement" &&
    raisesOnFailure.test(lastName(check.field("function")) ?? "")
  )
    return { checked, check, statement: owner, mayLeave: true };
  if (owner?.kind !== "if_statement" && owner?.kind !== "elif_clause") return undefined;
  const statement = (owner.kind === "elif_clause" && owner.parent) || owner;
  const clauses = [owner, ...statement.fields("alternative").filter(({ id }) => id > owner.id)];
  const mayLeave = clauses.some((clause) => lastToRun(module, blockOf(clause)));
  return { checked, check, statement, mayLeave };
}

/** Whether control can go on from a statement to a later use, which it cannot from another branch. */
function leadsTo(module: PythonModule, statement: SyntaxNode, use: SyntaxNode): boolean {
  let node = statement;
  for (; node.parent && !node.parent.contains(use); node = node.parent) {
    if (node.parent.kind === "block" && lastToRun(module, node.parent)) return false;
  }
  return node.parent?.kind === "block" || node.parent?.kind === "module";
}
