import type { PythonModule, SyntaxNode } from "@pyvet/analyzer";

/** One small fault: `node` is replaced by `text`. */
interface Change {
  node: SyntaxNode;
  text: string;
}

type Operator = (node: SyntaxNode, module: PythonModule) => Change[];
type Swaps = ReadonlyMap<string, string>;

/** Each entry is `FROM:TO`. */
const oneWay = (...entries: string[]): Swaps =>
  new Map(entries.map((entry) => entry.split(":") as [string, string]));
const bothWays = (...entries: string[]): Swaps =>
  new Map([...oneWay(...entries)].flatMap(([a, b]) => [[a, b] as const, [b, a] as const]));

const boundaries = bothWays("<:<=", ">:>=");
const opposites = bothWays("==:!=", "<:>=", ">:<=", "in:not in", "is:is not");
const arithmetic = new Map([
  ...bothWays("+:-", "*:/", "<<:>>", "&:|"),
  ...oneWay("//:/", "%://", "**:*", "^:&"),
]);
const augmented = new Map([...arithmetic].map(([from, to]) => [`${from}=`, `${to}=`]));
const logic = bothWays("and:or");
const keywords = bothWays("True:False", "break:continue");
const builtins = bothWays("min:max", "any:all");
const methods = bothWays(
  "lower:upper",
  "startswith:endswith",
  "lstrip:rstrip",
  "find:rfind",
  "floor:ceil",
);
/** Calls whose result is much like their first argument, or like the object before the dot. */
const adjustingBuiltins = new Set(["abs", "reversed", "round", "sorted"]);
const adjustingMethods = new Set(["casefold", "copy", "lower", "strip", "upper"]);

function swap(swaps: Swaps, ...nodes: (SyntaxNode | undefined)[]): Change[] {
  return nodes.flatMap((node) => {
    const text = node && swaps.get(node.text.replace(/\s+/g, " "));
    return text ? [{ node, text }] : [];
  });
}

function nextNumber(node: SyntaxNode): Change[] {
  const digits = node.text.replaceAll("_", "");
  if (/j$/i.test(digits)) return [];
  if (node.kind === "integer") return [{ node, text: String(BigInt(digits) + 1n) }];
  const next = Number(digits) + 1;
  if (next === Number(digits)) return [];
  return [{ node, text: String(next).replace(/^\d+$/, "$&.0") }];
}

function otherString(node: SyntaxNode): Change[] {
  const opening = node.firstChild;
  const isLaterPart = node.parent?.kind === "concatenated_string" && node.previousSibling;
  return opening && !isLaterPart ? [{ node: opening, text: `${opening.text}XX` }] : [];
}

function negatedCondition(node: SyntaxNode): Change[] {
  const { namedChildren: parts, kind } = node;
  const test = node.field("condition") ?? parts[kind === "conditional_expression" ? 1 : 0];
  // Other operators negate these.
  if (!test || /^(comparison_operator|not_operator|true|false)$/.test(test.kind)) return [];
  return [{ node: test, text: `not (${test.text})` }];
}

function withoutOperator(node: SyntaxNode): Change[] {
  const operand = node.field("argument");
  return operand && !node.text.startsWith("+") ? [{ node, text: operand.text }] : [];
}

function otherCall(node: SyntaxNode, module: PythonModule): Change[] {
  const callee = node.field("function");
  if (!callee) return [];
  const method = callee.field("attribute");
  const isBuiltin = module.resolve(callee).includes(`builtins.${callee.text}`);
  const [first] = node.field("arguments")?.namedChildren ?? [];
  const isPlain = node.field("arguments")?.kind === "argument_list" && first?.kind !== "list_splat";
  const kept =
    method && adjustingMethods.has(method.text)
      ? callee.field("object")?.text
      : isBuiltin && isPlain && adjustingBuiltins.has(callee.text) && `(${first?.text})`;
  const swapped = isBuiltin ? swap(builtins, callee) : swap(methods, method);
  return kept ? [...swapped, { node, text: kept }] : swapped;
}

function withoutStatement(node: SyntaxNode): Change[] {
  const [inner] = node.namedChildren;
  // Without a name's assignment the next use raises, which any case notices.
  const hasEffect =
    node.kind !== "expression_statement" ||
    /^(call|await|augmented_assignment)$/.test(inner?.kind ?? "") ||
    /^(attribute|subscript)$/.test(inner?.field("left")?.kind ?? "");
  return hasEffect ? [{ node, text: "pass" }] : [];
}

function returnedNone({ namedChildren: [value] }: SyntaxNode): Change[] {
  return value && !/^(none|true|false)$/.test(value.kind) ? [{ node: value, text: "None" }] : [];
}

/** Each operator's name, the kinds of node that it looks at, and what it makes of one. */
export const operators: readonly [name: string, kinds: string[], apply: Operator][] = [
  ["boundary", ["comparison_operator"], (node) => swap(boundaries, ...node.fields("operators"))],
  ["comparison", ["comparison_operator"], (node) => swap(opposites, ...node.fields("operators"))],
  ["arithmetic", ["binary_operator"], (node) => swap(arithmetic, node.field("operator"))],
  ["arithmetic", ["augmented_assignment"], (node) => swap(augmented, node.field("operator"))],
  ["logic", ["boolean_operator"], (node) => swap(logic, node.field("operator"))],
  ["negation", ["not_operator", "unary_operator"], withoutOperator],
  [
    "condition",
    ["if_statement", "elif_clause", "while_statement", "conditional_expression", "if_clause"],
    negatedCondition,
  ],
  ["number", ["integer", "float"], nextNumber],
  ["string", ["string"], otherString],
  ["boolean", ["true", "false"], (node) => swap(keywords, node)],
  ["loop", ["break_statement", "continue_statement"], (node) => swap(keywords, node)],
  ["call", ["call"], otherCall],
  [
    "statement",
    ["expression_statement", "raise_statement", "delete_statement", "assert_statement"],
    withoutStatement,
  ],
  ["return", ["return_statement"], returnedNone],
];
