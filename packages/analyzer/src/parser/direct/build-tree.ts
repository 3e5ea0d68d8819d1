import type { Scanner } from "../../syntax/tokens/scanner.js";
import type { TreeData } from "../../tree/types.js";
import { Builder, declined } from "./builder.js";
import { statements } from "./statements.js";

/**
 * The tree that tree-sitter would give, made from the tokens of valid Python in a fraction of its
 * time. Undefined for source with a rare construct, or one that tree-sitter reads in its own way.
 */
export function buildTree(tokens: Scanner): TreeData | undefined {
  const { source } = tokens;
  if (source.includes("\r") && /\r(?!\n)/.test(source)) return undefined;
  const b = new Builder(tokens);
  try {
    statements(b, 0);
  } catch (error) {
    // A `RangeError` is a chain too long for the stack.
    if (error === declined || error instanceof RangeError) return undefined;
    throw error;
  }
  b.close("module", 0, b.mark > 0 ? undefined : source.length, source.length);
  return b.finish();
}
