import {
  argumentsOf,
  isTypeIgnored,
  type PythonModule,
  type RuleRun,
  readType,
  type SyntaxNode,
  type TypeExpression,
} from "@pyvet/core";

/** A type in the code: an annotation, or a value that is known to be one, such as an alias's. */
export interface Hint {
  readonly node: SyntaxNode;
  readonly type: TypeExpression;
  readonly isAnnotation: boolean;
}

const PLACES = {
  typed_parameter: "type",
  typed_default_parameter: "type",
  function_definition: "return_type",
  assignment: "type",
  type_alias_statement: "right",
};

/** Every hint of the module, in source order. */
export function hintsOf(module: PythonModule): readonly Hint[] {
  return module.once(findHints);
}

/** Whether a comment tells type checkers to accept the line that a type starts or ends on. */
export function isWaived({ start, end }: TypeExpression, module: PythonModule): boolean {
  return [start, end].some((offset) => isTypeIgnored(module, offset));
}

/** A note for a hint that a test writes in its body, where a wrong one is often the input. */
export function severityOf(
  { start }: TypeExpression,
  { module, context }: Pick<RuleRun, "module" | "context">,
): "info" | undefined {
  const owner = module.nodeAt(start).closest("block")?.closest("function_definition");
  return context.isTest && owner ? "info" : undefined;
}

function findHints(module: PythonModule): Hint[] {
  const read = (node: SyntaxNode, isAnnotation: boolean): Hint => ({
    node,
    type: readType(module, node),
    isAnnotation,
  });
  const annotations: Hint[] = [];
  for (const [kind, field] of Object.entries(PLACES)) {
    for (const owner of module.nodesOfKind(kind)) {
      const node = owner.field(field);
      if (node) annotations.push(read(node, true));
    }
  }
  const values = typeValues(module)
    .filter((node) => node !== undefined)
    .map((node) => read(node, false));
  return [...annotations, ...values].sort((a, b) => a.node.start - b.node.start);
}

function typeValues(module: PythonModule): (SyntaxNode | undefined)[] {
  if (!module.imports.some((source) => source.module.startsWith("typing"))) return [];
  const typingName = (node: SyntaxNode | undefined): string | undefined =>
    node && /^typing(?:_extensions)?\.(\w+)$/.exec(module.resolve(node)[0] ?? "")?.[1];
  const isAlias = (node: SyntaxNode | undefined): boolean => {
    let left = node;
    while (left?.kind === "binary_operator") left = left.field("left");
    const base = left?.kind === "subscript" ? left.field("value") : undefined;
    return base !== undefined && module.resolve(base).some((name) => GENERIC.test(name));
  };
  const aliases = module.nodesOfKind("assignment").map((node) => {
    const value = node.field("right");
    // In a function, a type is more likely to be computed than declared.
    if (module.scopeOf(node).kind === "function") return undefined;
    const isDeclared = typingName(node.field("type")?.firstChild) === "TypeAlias";
    return isDeclared || isAlias(value) ? value : undefined;
  });
  const calls = module.nodesOfKind("call").map((call) => {
    const name = typingName(call.field("function"));
    if (!name) return undefined;
    const given = argumentsOf(call);
    if (name === "cast") {
      const type = given.get("typ", 0);
      return isAlias(type) || type?.kind === "string" ? type : undefined;
    }
    if (name !== "NewType" && name !== "TypeAliasType") return given.get("bound");
    const type = given.get(["tp", "value"], 1);
    return isAlias(type) ? type : undefined;
  });
  return [...aliases, ...calls];
}

const GENERIC =
  /^(?:typing(?:_extensions)?\.\w+|builtins\.(?:list|dict|set|frozenset|tuple|type))$/;

/** The qualified name of a name, or of what a subscript applies. */
export function headOf(type: TypeExpression): string | undefined {
  if (type.kind === "subscript") return type.base.qualifiedName;
  return type.kind === "name" ? type.qualifiedName : undefined;
}

/** The types directly inside one. The values of `Literal` and `Annotated` are not types. */
export function typesIn(type: TypeExpression): readonly TypeExpression[] {
  if (type.kind === "string") return type.value ? [type.value] : [];
  if (!("items" in type)) return [];
  if (type.kind !== "subscript") return type.items;
  // By spelling too, since many projects import these through a module of their own.
  const name = type.base.qualifiedName ?? type.base.text;
  if (/\bLiteral$/.test(name)) return [];
  return /\bAnnotated$/.test(name) ? type.items.slice(0, 1) : type.items;
}

/** A type and all the types inside it, outermost first. */
export function allTypes(type: TypeExpression): TypeExpression[] {
  return [type, ...typesIn(type).flatMap(allTypes)];
}

/** Whether `X | Y` works at run time. */
export function hasUnionOperator(module: PythonModule): boolean {
  return module.target !== "3.9";
}
