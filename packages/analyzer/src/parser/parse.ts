import type { TreeData } from "../tree/types.js";
import type { Backend } from "./read-tree.js";

/** Parses `text`, which stands for `source` and has the same length. */
export function parse(backend: Backend, source: string, text = source): TreeData {
  if (!text.includes("\r")) return { ...backend.parse(text), source };
  // tree-sitter knows no lone CR as a line end, and takes the CR of a CRLF into a comment.
  const data = backend.parse(text.replace(/\r(?!\n)/g, "\n"));
  const { starts, ends } = data;
  ends.forEach((end, id) => {
    if (end > (starts[id] as number) && text.startsWith("\r\n", end - 1)) ends[id] = end - 1;
  });
  return { ...data, source };
}
