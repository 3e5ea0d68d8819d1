import { kindIdOf } from "../tree/grammar.js";
import { treeOfRows } from "../tree/tree-data.js";
import type { TreeData } from "../tree/types.js";

const COMMENT = kindIdOf("comment");

/** Over a hundred lines in a row that begin with `#`. The bound keeps the search off the stack. */
const longRun = /(?<![^\n])[ \t\f]*#[^\n]*(?:\n\s*#[^\n]*){100,5000}/g;

/**
 * At each comment, tree-sitter-python's scanner reads on to the next code, so a run of comments takes
 * quadratic time. A long run is therefore parsed as one line, and parted again in the tree.
 */
export function parseJoiningComments(text: string, parse: (text: string) => TreeData): TreeData {
  if (!mayHaveLongRun(text)) return parse(text);
  const joined = text.replace(longRun, (run) => run.replace(/[\r\n](?!$)/g, " "));
  if (joined === text) return parse(text);
  const { kindIds, fieldIds, starts, ends, parents } = parse(joined);
  const rows: number[] = [];
  const moved = new Int32Array(kindIds.length);
  kindIds.forEach((kind, id) => {
    const [start, end] = [starts[id] as number, ends[id] as number];
    const parent = moved[parents[id] as number] ?? -1;
    moved[id] = rows.length / 5;
    if (kind !== COMMENT) rows.push(kind, fieldIds[id] as number, start, end, parent);
    else {
      for (const { index, 0: line } of text.slice(start, end).matchAll(/#[^\n]*/g)) {
        rows.push(kind, fieldIds[id] as number, start + index, start + index + line.length, parent);
      }
    }
  });
  return treeOfRows(text, rows);
}

/** Whether over a hundred lines in a row have a `#`, blank ones aside. It is far quicker than `longRun`. */
function mayHaveLongRun(text: string): boolean {
  const next = /[^\n]*\n\s*#/y;
  for (let at = text.indexOf("#"); at >= 0; at = text.indexOf("#", at)) {
    let lines = 1;
    for (next.lastIndex = at; next.test(text); at = next.lastIndex) if (++lines > 100) return true;
    at = text.indexOf("\n", at);
    if (at < 0) break;
  }
  return false;
}
