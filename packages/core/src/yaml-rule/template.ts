import type { PythonModule, SyntaxNode } from "@pyvet/analyzer";
import type { MatchState } from "../matcher/match-state.js";
import { optionReference, textWithOptions } from "../rule/option-references.js";
import type { Edit, Options, Span } from "../rule/types.js";
import {
  fitCommas,
  fitInPlace,
  fitLayout,
  joinPieces,
  type Parse,
  type Piece,
} from "./brackets.js";

const metavariable = /\${1,3}[A-Z][A-Z0-9_]*/g;
const placeholder = new RegExp(`${optionReference.source}|${metavariable.source}`, "g");
const maxQuoted = 80;

/** `$$A` captures under the name `$A`. */
const nameOf = (written: string): string => written.replace(/^\$\$(?!\$)/, "$");

/** The metavariables that a message or a fix uses. */
export function metavariablesIn(template: string): string[] {
  return (template.match(metavariable) ?? []).map(nameOf);
}

function capturedSpan(written: string, state: MatchState): Span | undefined {
  const captured = state.get(nameOf(written));
  if (!captured || "id" in captured) return captured;
  return { start: captured[0]?.start ?? 0, end: captured.at(-1)?.end ?? 0 };
}

/** Fills in a message or a note. Captured code is put on one line, and cut if it is long. */
export function fillMessage(
  template: string,
  state: MatchState,
  options: Options,
  source?: string,
): string {
  return template.replace(placeholder, (written, option: string | undefined) => {
    if (source && written === "$SOURCE") return source;
    if (option) return textWithOptions(written, options);
    const span = capturedSpan(written, state);
    if (!span) return written;
    const code = state.module.source.slice(span.start, Math.min(span.end, span.start + 1000));
    const characters = [
      ...code
        .split(/[\r\n]+/)
        .map((line) => line.trim())
        .join(" "),
    ];
    return characters.slice(0, maxQuoted).join("") + (characters.length > maxQuoted ? "…" : "");
  });
}

/** The edit that replaces a match by a template, indented and bracketed to fit its place. */
export function fillFix(
  template: string,
  match: SyntaxNode,
  state: MatchState,
  options: Options,
  parse: Parse,
): Edit {
  const { module } = state;
  if (template === "") return deletion(module, match);
  const indent = indentAt(module, match.start);
  const pieces: Piece[] = [];
  for (const [index, line] of template.split("\n").entries()) {
    if (index > 0) pieces.push({ text: line === "" ? "\n" : `\n${indent}` });
    let at = 0;
    for (const { 0: written, 1: option, index: start } of line.matchAll(placeholder)) {
      pieces.push(
        { text: line.slice(at, start) },
        option
          ? { text: textWithOptions(written, options) }
          : capturedPiece(written, state, indent + leadingSpace(line), {
              before: line[start - 1],
              after: line[start + written.length],
            }),
      );
      at = start + written.length;
    }
    pieces.push({ text: line.slice(at) });
  }
  const fitted = fitLayout(fitCommas(pieces, parse), parse);
  const text = fitInPlace(joinPieces(fitted, parse), match, parse);
  return { start: match.start, end: match.end, text };
}

/** The characters on either side of a metavariable in its template. */
type Neighbours = Record<"before" | "after", string | undefined>;

function capturedPiece(
  written: string,
  state: MatchState,
  indent: string,
  neighbours: Neighbours,
): Piece {
  const { module } = state;
  const nodes = [state.get(nameOf(written)) ?? []].flat();
  const isList = written.startsWith("$$$");
  const hanging = isList ? hangingSpan(nodes, neighbours, module) : undefined;
  const span = hanging ?? capturedSpan(written, state);
  return {
    text: span ? reindent(module, span, indent) : "",
    node: nodes.length === 1 ? nodes[0] : undefined,
    isList,
    layout: hanging && layoutOf(nodes, module, indent),
  };
}

function layoutOf(
  nodes: readonly SyntaxNode[],
  module: PythonModule,
  indent: string,
): Piece["layout"] {
  const last = nodes.findLast(({ isNamed }) => isNamed);
  const list = last?.parent;
  if (!last?.previousSibling || !list) return undefined;
  const old = indentAt(module, list.start);
  const between = (start: number, end: number): string =>
    module.source.slice(start, end).replace(new RegExp(`[\r\n]+${old}`), `\n${indent}`);
  const layout = {
    gap: between(last.previousSibling.end, last.start),
    end: between(last.end, list.end - 1),
  };
  return /^\s+,?\s*$/.test(layout.gap + layout.end) ? layout : undefined;
}

/** Arguments that begin on a line below their bracket keep their line breaks, if they go into brackets again. */
function hangingSpan(
  nodes: readonly SyntaxNode[],
  { before, after }: Neighbours,
  { source }: PythonModule,
): Span | undefined {
  const [first, last] = [nodes[0], nodes.at(-1)];
  const open = first?.previousSibling;
  if (!first || !last || open?.kind !== "(" || before !== "(") return undefined;
  if (!/^[\r\n]\s*$/.test(source.slice(open.end, first.start))) return undefined;
  const close = last.nextSibling;
  return { start: open.end, end: close?.kind === ")" && after === ")" ? close.start : last.end };
}

function deletion(module: PythonModule, { start, end }: Span): Edit {
  const from = module.lineStart(module.position(start).line);
  const to = module.lineStart(module.position(end).line + 1);
  const rest = module.source.slice(from, start) + module.source.slice(end, to);
  return rest.trim() === "" ? { start: from, end: to, text: "" } : { start, end, text: "" };
}

const leadingSpace = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? "";

function indentAt(module: PythonModule, offset: number): string {
  return leadingSpace(module.lineText(module.position(offset).line));
}

/** Moves a span's later lines to another indent. The lines of a string are its value, and stay. */
function reindent(module: PythonModule, { start, end }: Span, indent: string): string {
  const code = module.source.slice(start, end);
  if (!/[\r\n]/.test(code)) return code;
  const old = indentAt(module, start);
  return code.replace(
    /(\r\n?|\n)([^\r\n]*)/g,
    (whole, lineEnd: string, line: string, at: number) => {
      const inString = module.nodeAt(start + at).closest("string") !== undefined;
      const stays = inString || line === "" || !line.startsWith(old);
      return stays ? whole : lineEnd + indent + line.slice(old.length);
    },
  );
}
