import { type Analyzer, readType, type TypeExpression } from "@pyvet/analyzer";
import type { PythonFunction } from "@pyvet/evals";
import { type ZodType, z } from "zod";

/** A Python type, as far as it decides the JSON that a model sends and the value made from it. */
export interface ValueType {
  kind: Kind | "union" | "any" | "class";
  /** A container's parameters, or a union's members. */
  items: ValueType[];
}

const namesOfKinds = {
  int: /^int$/,
  float: /^float$/,
  str: /^str$/,
  bool: /^bool$/,
  none: /^None$/,
  bytes: /^bytes$/,
  date: /^date$/,
  datetime: /^datetime$/,
  list: /^(list|List|(Mutable)?Sequence|Iterable|Collection)$/,
  tuple: /^[tT]uple$/,
  set: /^(set|frozenset|(Frozen|Abstract|Mutable)?Set)$/,
  dict: /^(dict|Dict|(Mutable)?Mapping|Counter|defaultdict|DefaultDict|OrderedDict)$/,
};
type Kind = keyof typeof namesOfKinds;

export const anyType: ValueType = { kind: "any", items: [] };

export function typeOf(analyzer: Analyzer, annotation: string | undefined): ValueType {
  if (!annotation) return anyType;
  const module = analyzer.analyze(`_: ${annotation}`);
  const [node] = module.nodesOfKind("type");
  return node ? fromExpression(readType(module, node)) : anyType;
}

function fromExpression(type: TypeExpression): ValueType {
  if (type.kind === "string") return type.value ? fromExpression(type.value) : anyType;
  const parts = "items" in type ? type.items : [];
  const items = parts.filter(({ kind }) => kind !== "ellipsis").map(fromExpression);
  const name = (type.kind === "subscript" ? type.base : type).text.replace(/^.*\./, "");
  if (type.kind === "union" || name === "Union") return { kind: "union", items };
  if (name === "Optional") return { kind: "union", items: [...items, { kind: "none", items: [] }] };
  if (name === "Annotated") return items[0] ?? anyType;
  if (/^(Any|object|Literal)$/.test(name)) return anyType;
  const known = Object.entries(namesOfKinds).find(([, names]) => names.test(name));
  return { kind: (known?.[0] as Kind | undefined) ?? "class", items };
}

/** The annotation or, without one, a tuple or set where every `return` shows that it is one. */
export function returnTypeOf(analyzer: Analyzer, fn: PythonFunction): ValueType {
  if (fn.returns) return typeOf(analyzer, fn.returns);
  const own = fn.name.split(".").at(-1);
  const values = analyzer
    .analyze(fn.code)
    .nodesOfKind("return_statement")
    .filter((node) => node.closest("function_definition")?.field("name")?.text === own)
    .flatMap((node) => node.namedChildren.filter(({ kind }) => kind !== "none"))
    .map((value) => value.field("function")?.text ?? value.kind);
  const all = (kinds: RegExp): boolean => values.length > 0 && values.every((v) => kinds.test(v));
  if (all(/^(tuple|expression_list)$/)) return { kind: "tuple", items: [] };
  return all(/^set(_comprehension)?$/) ? { kind: "set", items: [] } : anyType;
}

export function hasKind(type: ValueType, kind: ValueType["kind"]): boolean {
  return type.kind === kind || type.items.some((item) => hasKind(item, kind));
}

const scalars: Partial<Record<ValueType["kind"], ZodType>> = {
  // Python's integers have no bounds, and z.int() has.
  int: z.number().meta({ type: "integer" }),
  float: z.number(),
  str: z.string(),
  bytes: z.string(),
  bool: z.boolean(),
  none: z.null(),
  date: z.string().meta({ format: "date" }),
  datetime: z.string().meta({ description: "ISO 8601" }),
};

/** The JSON that stands for a value of this type. */
export function schemaOf({ kind, items }: ValueType): ZodType {
  const oneOf = (types: ValueType[]): ZodType =>
    types.length > 1 ? z.union(types.map(schemaOf)) : schemaOf(types[0] ?? anyType);
  if (kind === "union") return oneOf(items);
  if (kind === "list" || kind === "set" || kind === "tuple") return z.array(oneOf(items));
  if (kind === "dict") return z.object({}).catchall(schemaOf(items[1] ?? anyType));
  return scalars[kind] ?? z.unknown();
}
