import { words } from "../language/words.js";
import type { SyntaxNode } from "../tree/types.js";
import type { PythonModule } from "../types.js";
import { argumentsOf } from "../values/call-arguments.js";
import { alternatives } from "../values/values-of.js";
import { lastName } from "./functions.js";
import type { ImportedNames } from "./imported-names.js";
import {
  ANY_ITEM,
  EACH,
  isItem,
  itemAt,
  itemKey,
  joinKeys,
  type Keys,
  keyOf,
  mayBeSame,
  REST,
  whole,
} from "./keys.js";
import type { Inputs, Value } from "./value.js";

const constants = new Set(
  words("integer float true false none ellipsis comparison_operator not_operator"),
);
const repeatable = /^(string|list|tuple)$/;
const textMethods = new Set(
  words(`
    format format_map join replace strip lstrip rstrip lower upper title capitalize casefold encode
    decode split rsplit splitlines partition rpartition removeprefix removesuffix ljust rjust zfill
    items keys values copy
  `),
);
const passesOn =
  /^(builtins\.(str|repr|list|tuple|set|frozenset|dict|sorted|reversed|enumerate|zip)|os\.path\.\w+|pathlib\.\w*Path|textwrap\.(dedent|indent))$/;
const iterates = /^builtins\.(list|tuple|set|frozenset|sorted)$/;
/** Their result holds their arguments, though it may hold more. */
const converts =
  /^(builtins|base64|binascii|codecs|json|urllib\.parse|posixpath|ntpath|os|glob|re|shlex|string|html|io|zlib|gzip|copy|itertools|typing|asyncio|ast)\./;
const joinsPath = /^(joinpath|r?glob|with_name|with_stem|sub|substitute|safe_substitute)$/;
/** Their first argument says what to cut, and is no part of the result. */
const cuts = /^(replace|[lr]?strip|r?split|remove(prefix|suffix))$/;

/** What an expression is made from, if it is neither a name nor a call. */
export function inputsOfExpression({ at, node, keys }: Value): Inputs {
  const of = (nodes: readonly (SyntaxNode | undefined)[], inner: Keys = whole): Value[] =>
    nodes.flatMap((one) => (one ? { at, node: one, keys: inner } : []));
  const [key = ANY_ITEM, ...rest] = isItem(keys[0]) && keys[0] !== REST ? keys : [];
  const items = node.namedChildren;
  switch (node.kind) {
    case "attribute":
      return of([node.firstChild], joinKeys([keyOf(node)], keys));
    case "subscript":
      if (node.field("subscript")?.kind === "slice") return of([node.firstChild]);
      return of([node.firstChild], joinKeys([keyOf(node)], keys));
    case "list":
    case "tuple":
    case "set":
    case "expression_list":
      if (items.some(({ kind }) => kind.includes("splat"))) return of(items);
      return of(
        items.filter((_, index) => mayBeSame(key, itemAt(index))),
        rest,
      );
    case "dictionary":
      return items.flatMap((item) => {
        if (item.kind !== "pair") return of(item.namedChildren, keys);
        if (key === EACH) return of([item.field("key")]);
        if (key === ANY_ITEM)
          return [...of([item.field("key")]), ...of([item.field("value")], rest)];
        return mayBeSame(key, itemKey(item.field("key"))) ? of([item.field("value")], rest) : [];
      });
    case "list_comprehension":
    case "set_comprehension":
    case "generator_expression":
    case "dictionary_comprehension": {
      const body = node.field("body");
      if (body?.kind === "dictionary_splat") return of(body.namedChildren, keys);
      if (body?.kind === "pair" && key === EACH) return of([body.field("key")]);
      return of([body], body?.kind === "list_splat" ? whole : rest);
    }
    case "string":
      return of(items.filter(({ kind }) => kind === "interpolation"));
    case "interpolation":
      return of([node.field("expression")]);
    case "keyword_argument":
      return of([node.field("value")], keys);
    case "binary_operator": {
      const repeated =
        node.field("operator")?.kind === "*" && items.find(({ kind }) => repeatable.test(kind));
      return of(repeated ? [repeated] : items);
    }
    case "await":
      return of(items, keys);
    case "lambda":
      return [];
    default: {
      const operands = alternatives(node);
      return operands ? of(operands, keys) : constants.has(node.kind) ? [] : of(items);
    }
  }
}

/** A function from outside the project is taken to pass on its object and all of its arguments. */
export function inputsOfOutsideCall(
  { at, node: call, keys }: Value,
  imported: ImportedNames,
): Inputs {
  const callee = call.field("function") as SyntaxNode;
  const { all, positional } = argumentsOf(call);
  const given = all.map(({ value }): Value => ({ at, node: value, keys: whole }));
  const names = [...at.module.resolve(callee), ...imported.reExportsOf(at, callee)];
  const each = (node: SyntaxNode): Value => ({ at, node, keys: [EACH] });
  const [only] = all.length === 1 ? positional : [];
  if (only && names.some((name) => iterates.test(name))) return [each(only)];
  if (names.some((name) => passesOn.test(name))) return given;
  const object = callee.field("object");
  const method = object ? (lastName(callee) ?? "") : "";
  const isKnown = joinsPath.test(method) || names.some((name) => converts.test(name));
  const assumed = isKnown ? given : given.map((value) => ({ ...value, isGuess: true }));
  if (!object) return [undefined, ...assumed];
  // What a look-up finds is not made from its key.
  if ((method === "get" || method === "pop") && positional.length > 0) {
    const item = { at, node: object, keys: joinKeys([itemKey(positional[0])], keys) };
    return [item, ...given.slice(1, positional.length)];
  }
  const receiver = { at, node: object, keys: whole };
  if (method === "join" && only && object.kind === "string") return [receiver, each(only)];
  const isKeyOfPair = method === "items" && keys[0] === EACH && keys[1] === itemAt(0);
  if (all.length === 0 && (method === "keys" || isKeyOfPair)) return [each(object)];
  if (!textMethods.has(method)) return [undefined, receiver, ...assumed];
  // A module's function of this name may also verify what it is given, as `jwt.decode` does.
  if (method === "decode") return [receiver, ...assumed];
  // A module's function of such a name, as `shlex.split`, takes the text itself first.
  const isOfText = cuts.test(method) && positional.length > 0 && !isImported(at.module, object);
  return [receiver, ...given.slice(isOfText ? 1 : 0)];
}

function isImported(module: PythonModule, object: SyntaxNode): boolean {
  return module.resolve(object).some((name) => !name.includes("("));
}
