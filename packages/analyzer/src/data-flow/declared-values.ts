import type { SyntaxNode } from "../tree/types.js";
import { argumentsOf } from "../values/call-arguments.js";
import { stringValue } from "../values/string-value.js";
import { decoratorsOf, lastName } from "./functions.js";
import { isItem } from "./keys.js";
import type { Defined, Meanings } from "./meanings.js";
import type { Value } from "./value.js";

/** It asks whether a value is there, or how long it is, and not whether it is safe. */
const plainTest = /^(not )?(\w+(\.strip\(\))?( is (not )?None| [=!]= ["']{2})?$|len\()/;
const routeGap = /<(?:(\w+)(?:\([^<>]*\))?:)?(\w+)>|\{(\w+)(?::(\w+))?\}/g;

/** Whether a value is a field of a pydantic model, which its pattern or a validator may refuse. */
export function isValidatedField({ at, node, keys: [field] }: Value, meanings: Meanings): boolean {
  if (field === undefined || isItem(field)) return false;
  return meanings
    .definitionsOf(at, node)
    .filter(({ kind }) => kind === "object")
    .flatMap((model) => [model.node, ...meanings.ancestorsOf(model.at, model.node).keys()])
    .flatMap((model) => model.field("body")?.namedChildren ?? [])
    .some((member) => hasPattern(member, field) || (validates(member, field) && refuses(member)));
}

/** A pattern with `.*` or `.+` refuses too little to count. */
function hasPattern({ firstChild, text }: SyntaxNode, field: string): boolean {
  return (
    firstChild?.field("left")?.text === field && /\b(pattern|regex)\s*=(?!.*\.[*+])/.test(text)
  );
}

/** Whether a value is a parameter that holds a member of one of the project's enums, and so a constant. */
export function isEnumParameter({ at, binding }: Value, meanings: Meanings): boolean {
  const type = binding?.kind === "parameter" && binding.declaration.field("type");
  if (!type || /\b(str|Any)\b/.test(type.text)) return false;
  const classes = meanings.classesIn(at, type);
  const isEnum = ({ node }: Defined): boolean =>
    /(Enum|Choices)\b/.test(node.field("superclasses")?.text ?? "");
  return classes.length > 0 && classes.every(isEnum);
}

/** Whether a value is a parameter that each route of its function converts, as `/<int:id>` and `/{id:int}` do. */
export function isConvertedParameter({ binding }: Value): boolean {
  if (binding?.kind !== "parameter") return false;
  const converters = decoratorsOf(binding.scope.node)
    .flatMap((call) => argumentsOf(call).get(["rule", "path"], 0) ?? [])
    .flatMap((route) => [...(stringValue(route) ?? "").matchAll(routeGap)])
    .filter(([, , name, other]) => (name ?? other) === binding.name)
    .map(([, before, , , after]) => before ?? after ?? "");
  return converters.length > 0 && converters.every((one) => /^(int|float|uuid)$/.test(one));
}

function validates(member: SyntaxNode, field: string): boolean {
  return decoratorsOf(member.field("definition") ?? member).some(
    (call) =>
      call.kind === "call" &&
      /^(field_)?validator$/.test(lastName(call.field("function")) ?? "") &&
      argumentsOf(call).positional.some((name) => stringValue(name) === field),
  );
}

function refuses(validator: SyntaxNode): boolean {
  const conditions = [
    ...validator.descendants("assert_statement").map(({ namedChildren }) => namedChildren[0]),
    ...validator
      .descendants("raise_statement")
      .map((raise) => raise.closest("if_statement", "elif_clause")?.field("condition")),
  ];
  return conditions.some((condition) => !plainTest.test(condition?.text ?? ""));
}
