import { nameOf, type PythonModule, type SyntaxNode } from "@pyvet/core";

/** What a call passes for a parameter, by its keyword or else its position from 0. */
export function argument(
  call: SyntaxNode,
  keywords: string | readonly string[],
  position?: number,
): SyntaxNode | undefined {
  const list = call.field("arguments");
  if (list?.kind !== "argument_list") return position === 0 ? list : undefined;
  const wanted = typeof keywords === "string" ? [keywords] : keywords;
  const positional: SyntaxNode[] = [];
  for (const item of list.namedChildren) {
    if (item.kind === "keyword_argument") {
      if (wanted.includes(nameOf(item.field("name") ?? item))) return item.field("value");
    } else if (item.kind !== "dictionary_splat") positional.push(item);
  }
  return position === undefined ? undefined : positional[position];
}

/** Whether `*` or `**` may supply arguments that cannot be seen. */
export function hasSplat(call: SyntaxNode): boolean {
  const items = call.field("arguments")?.namedChildren ?? [];
  return items.some(({ kind }) => kind === "list_splat" || kind === "dictionary_splat");
}

/** The name after the last dot of what a call calls, if there is a dot. */
export function methodName(call: SyntaxNode): string | undefined {
  const name = call.field("function")?.field("attribute");
  return name && nameOf(name);
}

/** Whether an expression may evaluate to a literal of this kind, such as `false`. */
export function mayBe(module: PythonModule, node: SyntaxNode | undefined, kind: string): boolean {
  return node !== undefined && module.valuesOf(node).some((value) => value.kind === kind);
}
