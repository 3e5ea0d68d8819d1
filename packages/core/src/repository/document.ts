import { extname } from "node:path";
import type { Diagnostic } from "../diagnostic.js";
import { type Finding, withSourceLines } from "../reporters/finding.js";
import { decodeSource } from "./source-text.js";

/** A file as the checker sees it: one piece of Python, whatever holds it. */
export interface Document {
  readonly code: string;
  /** Places diagnostics of `code` in the file. */
  place(diagnostics: readonly Diagnostic[]): Finding[];
  /** The file's bytes with `code` changed, or undefined if the file cannot hold the change. */
  rewrite(code: string): Buffer | undefined;
}

export function isNotebook(file: string): boolean {
  return extname(file).toLowerCase() === ".ipynb";
}

/** Reads source or, going by its name, a notebook. Throws `UnreadableSource` if it is neither. */
export async function openDocument(file: string, bytes: Buffer): Promise<Document> {
  if (isNotebook(file)) return (await import("./notebook.js")).openNotebook(bytes);
  const { text, encode } = await decodeSource(bytes);
  return {
    code: text,
    place: (diagnostics) => withSourceLines(diagnostics, text),
    rewrite: encode,
  };
}
