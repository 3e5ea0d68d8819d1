import type { SyntaxNode } from "../tree/types.js";

/** The name that an identifier or a dotted name spells: NFKC-normalised, as Python reads it. */
export function nameOf(node: SyntaxNode): string {
  if (node.kind === "dotted_name") return node.namedChildren.map(nameOf).join(".");
  return normalize(node.text);
}

export function normalize(name: string): string {
  for (let index = 0; index < name.length; index++) {
    if (name.charCodeAt(index) > 0x7f) return name.normalize("NFKC");
  }
  return name;
}
