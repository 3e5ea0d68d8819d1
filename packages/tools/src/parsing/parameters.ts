import { nameOf, type SyntaxNode } from "@pyvet/core";

/** The kinds of `inspect.Parameter`. */
export type ParameterKind =
  "positional_only" | "positional_or_keyword" | "var_positional" | "keyword_only" | "var_keyword";

/** `type` and `default` are source text, and empty where there is none. `name` has no stars. */
export interface Parameter {
  name: string;
  type: string;
  hasDefault: boolean;
  kind: ParameterKind;
  default: string;
}

export function parametersOf(definition: SyntaxNode): Parameter[] {
  const parameters: Parameter[] = [];
  let plain: ParameterKind = "positional_or_keyword";
  for (const node of definition.field("parameters")?.namedChildren ?? []) {
    if (node.kind === "positional_separator") {
      for (const earlier of parameters) earlier.kind = "positional_only";
      continue;
    }
    const stars = /^\**/.exec(node.text)?.[0].length;
    if (stars) plain = "keyword_only";
    if (node.kind === "keyword_separator") continue;
    let name = node;
    while (name.namedChildren[0]) name = name.namedChildren[0];
    const value = node.field("value");
    parameters.push({
      name: nameOf(name),
      type: node.field("type")?.text ?? "",
      hasDefault: value !== undefined,
      kind: stars ? (stars === 1 ? "var_positional" : "var_keyword") : plain,
      default: value?.text ?? "",
    });
  }
  return parameters;
}
