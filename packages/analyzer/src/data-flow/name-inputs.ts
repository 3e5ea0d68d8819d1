import { givesValue } from "../names/binding.js";
import type { Binding, Reference, Variable } from "../names/types.js";
import type { SyntaxNode } from "../tree/types.js";
import { argumentsOf } from "../values/call-arguments.js";
import { sourceOf } from "../values/qualified-names.js";
import { caughtBy } from "./exceptions.js";
import { hasDecorator, passedFor, resultsOf } from "./functions.js";
import { ANY_ITEM, isItem, joinKeys, type Keys, mayBeSame, REST, whole } from "./keys.js";
import { type Defined, type Meanings, properties } from "./meanings.js";
import { assignedTo, type Store, storesInto } from "./stores.js";
import type { SourceFile } from "./types.js";
import { gateBefore, isFallback } from "./unknown-checks.js";
import { type Inputs, quote, type Value } from "./value.js";

const MOST_USES = 50;
const moduleFacts = /^__(file|name|package|doc)__$/;

/** The bindings that reach a use, and what has been put into their objects. With `since`, only later ones. */
export function inputsOfName(
  { at, node, keys }: Value,
  meanings: Meanings,
  since?: SyntaxNode,
): Inputs {
  const use = at.module.referenceOf(node);
  if (!use) return [];
  const { variable, bindings, name } = use;
  if (!variable || bindings.length === 0) {
    if (since || moduleFacts.test(name)) return [];
    const found = meanings.starred(at, name);
    return found ? inputsOfVariable(found.at, found.variable, keys) : [undefined];
  }
  const stores = storesInto(at.module, variable).filter(
    (store) => overlaps(store, keys) && mayReach(store, use),
  );
  const latest = stores.findLast((store) => hides(store, use, keys));
  const first = Math.max(since?.lastId ?? 0, latest?.node.id ?? 0);
  const isInForce = ({ node: { id } }: Store | Binding): boolean =>
    first === 0 || (id >= first && id < node.id);
  // What was assigned before a check gets here only if the check, which is not understood, lets it.
  const fallback = bindings.length > 1 && bindings.findLast((one) => isFallback(at.module, one));
  const gate = keys.length === 0 ? gateBefore(at.module, use) : undefined;
  const checkedAt = Math.max(fallback ? fallback.node.id : 0, gate?.id ?? 0);
  return [
    ...(first === 0 ? storedByCallees({ at, node, keys }, use, meanings) : []),
    ...bindings.filter(isInForce).map((binding) => ({
      at,
      node: binding.node,
      keys,
      binding,
      isGuess: binding.node.id < checkedAt,
    })),
    ...stores.filter(isInForce).map((store) => stored(at, store, keys)),
  ];
}

/** What the project's functions have put into an object that they were given. */
function storedByCallees({ at, keys }: Value, use: Reference, meanings: Meanings): Value[] {
  // Only an object that was made here is worth opening other files for.
  if (!use.bindings.some(({ value }) => value && isContainer(value))) return [];
  return (use.variable?.references ?? []).slice(0, MOST_USES).flatMap((owner) => {
    const list =
      owner.node.parent?.kind === "keyword_argument" ? owner.node.parent.parent : owner.node.parent;
    const call = list?.kind === "argument_list" ? list.parent : undefined;
    if (call?.kind !== "call" || !mayReach({ owner, node: call }, use)) return [];
    return meanings.calledBy(at, call).flatMap((callee) => {
      const variables = [
        ...(callee.at.module.scopeOpenedBy(callee.node)?.variables.values() ?? []),
      ];
      const isGivenIt = ({ bindings: [first] }: Variable): boolean =>
        first?.kind === "parameter" &&
        passedFor(first, whole, argumentsOf(call), callee.kind === "method").some(
          (part) => part.node === owner.node,
        );
      const by = {
        definition: callee.node,
        caller: { at, call, isBound: callee.kind === "method" },
      };
      return variables
        .filter(isGivenIt)
        .flatMap((variable) => storesInto(callee.at.module, variable))
        .filter((store) => overlaps(store, keys))
        .map((store) => ({ ...stored(callee.at, store, keys), by }));
    });
  });
}

function isContainer({ kind, firstChild }: SyntaxNode): boolean {
  return (
    /^(list|dictionary|set)/.test(kind) ||
    (kind === "call" && /^(list|dict|set)$/.test(firstChild?.text ?? ""))
  );
}

/** What a binding takes its value from, if it is no parameter. */
export function inputsOfBinding({ at, keys }: Value, binding: Binding, meanings: Meanings): Inputs {
  const { kind, node, declaration, value, name } = binding;
  const steps = [
    { at, node, message: `It is ${kind === "augmented" ? "added" : "assigned"} to ${name}.` },
  ];
  if (value) return [{ at, node: value, keys, steps }];
  switch (kind) {
    case "import":
      return inputsOfImport(at, sourceOf(binding) as string, keys, meanings);
    case "class":
      return inputsOfMember({ at, node: declaration }, keys, meanings);
    case "function":
      if (!hasDecorator(declaration, properties)) return [];
      return resultsOf(at.module, declaration, keys).map((part) => ({ at, ...part }));
    case "match": {
      const subjects = declaration.closest("match_statement")?.fields("subject") ?? [];
      return subjects.map((subject) => ({ at, node: subject, keys: whole, steps }));
    }
    case "except":
      return [
        undefined,
        ...caughtBy(at, declaration, keys).map((raised) => ({
          ...raised,
          steps: [...(raised.steps ?? []), { at, node, message: `It is caught as ${name}.` }],
        })),
      ];
    default: {
      const part = assignedTo(node);
      if (!part) return [undefined];
      if (kind !== "augmented")
        return [{ at, node: part.node, keys: joinKeys(part.keys, keys), steps }];
      const inner = isItem(keys[0]) ? [ANY_ITEM] : whole;
      return [
        { at, node, keys },
        { at, node: part.node, keys: inner, steps },
      ];
    }
  }
}

/** What a class, or any of its objects, may hold under the first key. */
export function inputsOfMember(
  owner: Pick<Defined, "at" | "node">,
  keys: Keys,
  meanings: Meanings,
): Inputs {
  const [name, ...rest] = keys;
  if (name === undefined || isItem(name)) return [undefined];
  const inputs = meanings
    .membersOf(owner, name)
    .flatMap(({ at, bindings, stores }) => [
      ...bindings
        .filter(givesValue)
        .map((binding) => ({ at, node: binding.node, keys: rest, binding })),
      ...stores.filter((store) => overlaps(store, keys)).map((store) => stored(at, store, keys)),
    ]);
  return inputs.length > 0 ? inputs : [undefined];
}

/** The keys may be the rest of a dotted name, as in `app.settings.TABLE` after `import app.settings`. */
function inputsOfImport(
  from: SourceFile,
  imported: string,
  keys: Keys,
  meanings: Meanings,
): Inputs {
  let name = imported;
  for (let used = 0; ; used++) {
    const found = meanings.variableNamed(from, name);
    if (found) return inputsOfVariable(found.at, found.variable, keys.slice(used));
    if (used === keys.length || isItem(keys[used])) return [undefined];
    name += `.${keys[used]}`;
  }
}

function inputsOfVariable(at: SourceFile, variable: Variable, keys: Keys): Inputs {
  const stores = storesInto(at.module, variable).filter((store) => overlaps(store, keys));
  return [
    ...variable.bindings
      .filter(givesValue)
      .map((binding) => ({ at, node: binding.node, keys, binding })),
    ...stores.map((store) => stored(at, store, keys)),
  ];
}

function stored(at: SourceFile, { node, keys: place, value, owner }: Store, keys: Keys): Value {
  const holder = node.kind === "call" ? (node.firstChild?.firstChild ?? owner.node) : node;
  const steps = [{ at, node, message: `It is stored in ${quote(at, holder)}.` }];
  const inner = joinKeys(value.keys, keys.slice(place.length));
  // What uses an object as a whole may never read this attribute, and nor may a way that was cut short.
  const isUnread =
    !place.slice(keys.length).every(isItem) || keys.slice(0, place.length).includes(REST);
  // Only an object that is no dict or list may get an attribute from `update` or `extend`.
  const isGuess =
    isUnread ||
    (node.kind === "call" && !isItem(place.at(-1)) && !isItem(keys[place.length] ?? ANY_ITEM));
  return { at, node: value.node, keys: inner, steps, isGuess };
}

function overlaps(store: Store, keys: Keys): boolean {
  return store.keys.every((key, index) => mayBeSame(key, keys[index] ?? key));
}

/** Whether a store may come before a use, and be into the same object. */
function mayReach({ owner, node }: Pick<Store, "owner" | "node">, use: Reference): boolean {
  if (owner.scope !== use.scope) return true;
  const { bindings } = owner;
  if (bindings.length === 1 && !use.bindings.includes(bindings[0] as Binding)) {
    // `a += b` keeps the list that `a` held.
    if (!use.bindings.some(({ kind }) => kind === "augmented")) return false;
  }
  if (node.lastId < use.node.id) return true;
  // The object outlives the call, so the next call may find what this one stored.
  if (use.variable?.scope !== use.scope) return true;
  let loop = node.closest("for_statement", "while_statement");
  while (loop && !loop.contains(use.node)) loop = loop.closest("for_statement", "while_statement");
  return loop !== undefined;
}

/** Whether every way to a use passes a store that replaces all that it reads. */
function hides({ replacing, owner, keys: place }: Store, use: Reference, keys: Keys): boolean {
  if (!replacing?.parent?.contains(use.node) || replacing.lastId >= use.node.id) return false;
  return owner.scope === use.scope && place.every((key, index) => key === keys[index]);
}
