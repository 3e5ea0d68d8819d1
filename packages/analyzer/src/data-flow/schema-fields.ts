import type { Binding } from "../names/types.js";
import type { SyntaxNode } from "../tree/types.js";
import { argumentsOf } from "../values/call-arguments.js";
import { classOfMethod, lastName } from "./functions.js";
import { isItem, whole } from "./keys.js";
import type { Defined, Meanings } from "./meanings.js";
import type { SourceFile } from "./types.js";
import type { Inputs, Value } from "./value.js";

const freeText = /^((Char|URL|Email|JSON)Field|Str|String|Url|URL|Email|Raw)$/;
const noText =
  /^((Integer|Float|Decimal|Boolean|Date|DateTime|Time|UUID|Slug|\w*Choice|\w+Related|\w*Select\w*|\w*Radios?)Field|Int|Integer|Float|Decimal|Bool|Boolean|Date|DateTime|UUID|Enum)$/;
const asksLittle = /^((Data|Input)Required|Optional|Length|URL|(Min|Max)LengthValidator)$/;

/**
 * What an item of the checked data of a Django form, a REST framework serializer or a marshmallow
 * schema is made from, which depends on its field's kind. Undefined if the value is no such data.
 */
export function inputsOfSchemaField(
  { at, node, keys: [key] }: Value,
  meanings: Meanings,
): Inputs | undefined {
  const isCall = node.kind === "call";
  const access = isCall ? node.field("function") : node;
  const object = access?.field("object");
  const reads = isCall ? /^load$/ : /^(cleaned|validated)_data$/;
  if (!object || !reads.test(lastName(access) ?? "")) return undefined;
  const view = viewHanded(at, object);
  const schema = view
    ? formOf({ at, node: view }, meanings)
    : meanings.definitionsOf(at, object).find(({ kind }) => kind === "object");
  const calls = isCall ? [node] : at.module.valuesOf(object).filter(({ kind }) => kind === "call");
  if (!view && (!schema || calls.length === 0)) return undefined;
  const name = key !== undefined && isItem(key) ? key.slice(1) : "";
  const field = schema && memberOf(schema, name, meanings)?.value;
  if (isCall && !field) return undefined;
  const kind = lastName(field?.field("function")) ?? "";
  if (noText.test(kind)) return [];
  const isGuess = !field || !freeText.test(kind) || hasCheck(schema, name, field, meanings);
  if (view) return [{ at, node: object, keys: whole, isGuess }];
  return calls.flatMap((call) => {
    const data = argumentsOf(call).all.filter(({ keyword }) => !keyword || keyword === "data");
    return data.map(({ value }) => ({ at, node: value, keys: whole, isGuess }));
  });
}

/** The same for `form.name.data`, as WTForms has it. Such a form may read the request itself. */
export function inputsOfFormField({ at, node }: Value, meanings: Meanings): Inputs | undefined {
  const access = lastName(node) === "data" ? node.field("object") : undefined;
  const form = access?.field("object");
  if (!form) return undefined;
  const name = lastName(access) ?? "";
  const schema = meanings.definitionsOf(at, form).find(({ kind }) => kind === "object");
  const field = schema && memberOf(schema, name, meanings)?.value;
  const kind = lastName(field?.field("function")) ?? "";
  if (!field || !kind.endsWith("Field")) return undefined;
  if (noText.test(kind)) return [];
  return [{ at, node: form, keys: whole, isGuess: hasCheck(schema, name, field, meanings) }];
}

/** The class of a Django view, if the name is the parameter of its `form_valid`. */
function viewHanded({ module }: SourceFile, name: SyntaxNode): SyntaxNode | undefined {
  const [binding] = module.referenceOf(name)?.bindings ?? [];
  const method = binding?.kind === "parameter" ? binding.scope.node : undefined;
  return method && lastName(method) === "form_valid" ? classOfMethod(module, method) : undefined;
}

function formOf(view: Pick<Defined, "at" | "node">, meanings: Meanings): Defined | undefined {
  const member = meanings.membersOf(view, "form_class").at(-1);
  return member && meanings.definitionsOf(member.at, member.bindings[0]?.value)[0];
}

function memberOf(schema: Defined, name: string, meanings: Meanings): Binding | undefined {
  return meanings.membersOf(schema, name).flatMap(({ bindings }) => bindings)[0];
}

function hasCheck(schema: Defined, name: string, field: SyntaxNode, meanings: Meanings): boolean {
  const { get, positional } = argumentsOf(field);
  const given =
    get(["validate", "validators"]) ?? (positional[1]?.kind === "list" ? positional[1] : undefined);
  const validators = given?.kind === "list" ? given.namedChildren : given ? [given] : [];
  return (
    validators.some((one) => !asksLittle.test(lastName(one.field("function") ?? one) ?? "")) ||
    [`clean_${name}`, `validate_${name}`].some((method) => memberOf(schema, method, meanings))
  );
}
