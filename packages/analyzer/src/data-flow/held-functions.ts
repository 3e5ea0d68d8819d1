import { withItem } from "../names/lists.js";
import type { SyntaxNode } from "../tree/types.js";
import type { PythonModule } from "../types.js";
import { argumentsOf } from "../values/call-arguments.js";
import { lastName } from "./functions.js";
import { type FunctionKey, functionKeyIn } from "./invocations.js";
import { itemAt, itemKey, mayBeSame } from "./keys.js";
import type { Defined, Meanings } from "./meanings.js";
import { assignedTo } from "./stores.js";
import type { SourceFile } from "./types.js";
import type { Preset } from "./value.js";

/** What is called by way of a dict, a list or `functools.partial`. */
export interface HeldFunction extends Defined {
  readonly preset?: Preset | undefined;
}

/** An expression, and the look-ups that lead from it to what is called. Each is an index or a key. */
interface Lead {
  readonly at: SourceFile;
  readonly node: SyntaxNode | undefined;
  readonly picks: readonly (SyntaxNode | string)[];
  readonly preset?: Preset | undefined;
}

const MOST_LEADS = 500;
const MOST_PICKS = 3;

/** What `HANDLERS[kind]`, `HANDLERS.get(kind)` or `partial(f, a)` may be, also by way of names. */
export function heldFunctions(
  meanings: Meanings,
  at: SourceFile,
  callee: SyntaxNode | undefined,
): HeldFunction[] {
  const found: HeldFunction[] = [];
  const leads: Lead[] = [{ at, node: callee, picks: [] }];
  for (const lead of leads) {
    const { picks, preset } = lead;
    if (picks.length === 0 && lead !== leads[0])
      found.push(...meanings.definitionsOf(lead.at, lead.node).map((one) => ({ ...one, preset })));
    if (picks.length > MOST_PICKS) continue;
    for (const holder of meanings.holdersOf(lead.at, lead.node)) {
      const next = leadsFrom(holder.at, holder.node, lead);
      leads.push(...next.slice(0, MOST_LEADS - leads.length));
    }
  }
  return found;
}

function leadsFrom(at: SourceFile, holder: SyntaxNode, { picks, preset }: Lead): Lead[] {
  const to = (node: SyntaxNode | undefined, ...first: Lead["picks"]): Lead[] => [
    { at, node, picks: [...first, ...picks], preset },
  ];
  const [first, second] = argumentsOf(holder).positional;
  switch (holder.kind) {
    case "identifier": {
      const part = assignedTo(holder);
      return part ? to(part.node, ...part.keys) : [];
    }
    case "subscript": {
      const index = holder.field("subscript");
      return index && index.kind !== "slice" ? to(holder.firstChild, index) : [];
    }
    case "call":
      if (isPartial(at.module, holder))
        return preset ? [] : [{ at, node: first, picks, preset: { at, call: holder } }];
      return first ? [...to(holder.firstChild?.field("object"), first), ...to(second)] : [];
    default: {
      const [pick, ...rest] = picks;
      return (pick ? entriesOf(holder, pick) : []).map((node) => ({
        at,
        node,
        picks: rest,
        preset,
      }));
    }
  }
}

function entriesOf(literal: SyntaxNode, pick: SyntaxNode | string): (SyntaxNode | undefined)[] {
  const items = literal.namedChildren;
  const key = typeof pick === "string" ? pick : itemKey(pick);
  if (literal.kind !== "dictionary") {
    const isCounted = !items.some(({ kind }) => kind === "list_splat");
    return items.filter((_, index) => !isCounted || mayBeSame(key, itemAt(index)));
  }
  if (typeof pick === "string") return [];
  // A key such as `Kind.ADD` is known by how it is written.
  const same = items.filter((pair) => pair.field("key")?.text === pick.text);
  const pairs = same.length > 0 ? same : items;
  return pairs
    .filter((pair) => mayBeSame(key, itemKey(pair.field("key"))))
    .map((pair) => pair.field("value"));
}

function isPartial(module: PythonModule, call: SyntaxNode): boolean {
  return !!call.firstChild && module.resolve(call.firstChild).includes("functools.partial");
}

/** Whether a call may take a function out of a dict, or wrap one. */
export function isHoldingCall(module: PythonModule, call: SyntaxNode): boolean {
  return lastName(call.firstChild) === "get" || isPartial(module, call);
}

/** What a file puts where `heldFunctions` may find it, by `functionKeyIn`. */
export function indexHeld(module: PythonModule): Map<FunctionKey, SyntaxNode[]> {
  const keyOf = functionKeyIn(module);
  const index = new Map<FunctionKey, SyntaxNode[]>();
  const calls = module.nodesOfKind("call").filter((call) => isHoldingCall(module, call));
  const held = [
    ...module.nodesOfKind("pair").flatMap((pair) => pair.field("value") ?? []),
    ...module.nodesOfKind("list").flatMap(({ namedChildren }) => namedChildren),
    ...module.nodesOfKind("tuple").flatMap(({ namedChildren }) => namedChildren),
    ...calls.flatMap((call) => argumentsOf(call).positional),
  ];
  for (const node of held) {
    const key = keyOf(node);
    if (key) index.set(key, withItem(index.get(key) ?? [], node));
  }
  return index;
}
