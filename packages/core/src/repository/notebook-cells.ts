import { isUtf8 } from "node:buffer";
import jsonc, { type Node, type ParseError } from "jsonc-parser";
import { UnreadableSource } from "./source-text.js";

/** A code cell, and where its `source` lies in the notebook's JSON. */
export interface Cell {
  /** Counted from 1 among all cells. */
  readonly number: number;
  readonly source: string;
  readonly node: Node;
}

/** A notebook's text and its code cells. One in another language than Python has none. */
export function readCells(bytes: Buffer): { text: string; cells: Cell[] } {
  if (!isUtf8(bytes)) throw notANotebook("it is not UTF-8");
  const text = bytes.toString("utf8");
  const root = parse(text.replace(/^\uFEFF/, " "));
  const at = (node: Node | undefined, ...path: string[]): Node | undefined =>
    node && jsonc.findNodeAtLocation(node, path);
  const list = at(root, "cells");
  if (!list && at(root, "worksheets"))
    throw notANotebook("it has the old format 3, which Jupyter upgrades when it saves the file");
  if (list?.type !== "array") throw notANotebook("it has no list of cells");
  const language =
    at(root, "metadata", "kernelspec", "language") ?? at(root, "metadata", "language_info", "name");
  if (language?.value && !/python/i.test(language.value)) return { text, cells: [] };
  const cells = (list.children ?? []).flatMap((cell, index) => {
    if (at(cell, "cell_type")?.value !== "code") return [];
    const node = at(cell, "source");
    const pieces = node?.type === "array" ? (node.children ?? []) : [node];
    if (!node || pieces.some((piece) => piece?.type !== "string")) {
      throw notANotebook(`the source of cell ${index + 1} is not text`);
    }
    return [{ number: index + 1, source: pieces.map((piece) => piece?.value).join(""), node }];
  });
  return { text, cells };
}

function parse(text: string): Node | undefined {
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = jsonc.parseTree(text, errors, { disallowComments: true });
  } catch {
    throw notANotebook("its JSON is nested too deeply");
  }
  const [error] = errors;
  if (error) throw notANotebook("it is not valid JSON", lineAt(text, error.offset));
  return root;
}

function notANotebook(reason: string, line?: number): UnreadableSource {
  const help = "Open it in Jupyter and save it again, or exclude it.";
  return new UnreadableSource(`The notebook cannot be read: ${reason}.`, help, line);
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** The line of the JSON file that holds a line of a cell. */
export function fileLineOf(text: string, { node }: Cell, line: number): number {
  return lineAt(text, (node.children?.[line - 1] ?? node).offset);
}

/** The JSON for a cell's new source, laid out like the old. */
export function sourceJson(text: string, { node }: Cell, source: string): string {
  if (node.type === "string") return JSON.stringify(source);
  if (source === "") return "[]";
  const inside = text.slice(node.offset + 1, node.offset + node.length - 1);
  const before = inside.slice(0, inside.length - inside.trimStart().length);
  const after = inside.slice(inside.trimEnd().length);
  const lines = source.split(/(?<=\n)/).map((line) => JSON.stringify(line));
  return `[${before}${lines.join(`,${before}`)}${after}]`;
}
