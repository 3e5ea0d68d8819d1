import type { SyntaxNode } from "../tree/types.js";
import { argumentsOf } from "../values/call-arguments.js";
import { decoratorsOf, lastName } from "./functions.js";
import { isItem, itemAt, joinKeys, whole } from "./keys.js";
import type { Defined, Meanings } from "./meanings.js";
import type { Value } from "./value.js";

const writesInit = /^(dataclass|define|frozen|mutable|NamedTuple)$/;
const takesNoArgument = /\b(ClassVar|KW_ONLY|init\s*=\s*False)\b/;

/** Whether a class is of a kind whose constructor only stores its fields, in their order. */
function isRecord(definition: SyntaxNode): boolean {
  const bases = definition.field("superclasses")?.namedChildren ?? [];
  return [...decoratorsOf(definition), ...bases].some((one) =>
    writesInit.test(lastName(one.field("function") ?? one) ?? ""),
  );
}

/** The names that a class and its bases declare with a type, those of the bases first. */
function fieldNames({ at, node }: Defined, meanings: Meanings): string[] {
  const classes = [[node, at] as const, ...meanings.ancestorsOf(at, node)].reverse();
  const names = classes.flatMap(([definition, { module }]) =>
    [...(module.scopeOpenedBy(definition)?.variables.values() ?? [])].flatMap((variable) => {
      const declaration = variable.bindings[0]?.declaration;
      return declaration?.field("type") && !takesNoArgument.test(declaration.text)
        ? variable.name
        : [];
    }),
  );
  return [...new Set(names)];
}

/** Whether a name is a field that a class's constructor stores, with no `__init__` to show it. */
export function isGivenField(made: Defined, name: string | undefined, meanings: Meanings): boolean {
  return (
    isRecord(made.node) &&
    meanings.run(made).length === 0 &&
    fieldNames(made, meanings).includes(name ?? "")
  );
}

/** Whether `__post_init__` may refuse a field's value, or replace it. */
function isCheckedAfterwards(made: Defined, name: string, meanings: Meanings): boolean {
  const own = `self.${name}`;
  return meanings
    .membersOf(made, "__post_init__")
    .flatMap(({ bindings }) => bindings.map(({ declaration }) => declaration))
    .some(
      (method) =>
        method.descendants("attribute").some(({ text }) => text === own) &&
        (/\b(raise|assert)\b/.test(method.text) || method.text.includes(`${own} =`)),
    );
}

/** An object of a class with no `__init__` to read, such as a dataclass, holds its arguments. */
export function fieldsOf({ at, node, keys }: Value, made: Defined, meanings: Meanings): Value[] {
  const { all, get, positional } = argumentsOf(node);
  const [name = "", ...rest] = keys;
  const place = fieldNames(made, meanings).indexOf(name);
  // The fields of a library's base class come first, and cannot be counted.
  const isCounted =
    place >= 0 &&
    (isRecord(made.node) || !made.node.field("superclasses")) &&
    !positional.some(({ kind }) => kind === "list_splat");
  const field = get(name, isCounted ? place : undefined);
  const isGuess = isCheckedAfterwards(made, name, meanings);
  if (field) return [{ at, node: field, keys: rest, isGuess }];
  if (isCounted) {
    return all
      .flatMap(({ value }) => (value.kind === "dictionary_splat" ? value.namedChildren : []))
      .map((mapping) => ({ at, node: mapping, keys: joinKeys([itemAt(name)], rest), isGuess }));
  }
  const given = name === "" || isItem(name) ? all : all.filter(({ keyword }) => !keyword);
  return given.map(({ value }) => ({ at, node: value, keys: whole, isGuess: true }));
}
