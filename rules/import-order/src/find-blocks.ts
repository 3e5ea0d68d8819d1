import type { PythonModule, SyntaxNode } from "@pyvet/core";
import { readStatement, type Statement } from "./statement.js";

/** Imports that follow one another with only comments between. The range covers whole lines. */
export interface Block {
  readonly statements: Statement[];
  readonly indent: string;
  readonly start: number;
  end: number;
}

const importKinds = ["import_statement", "import_from_statement", "future_import_statement"];
const directive = /[#,]\s*(?:ruff:\s*)?isort:\s*(skip_file|skip|split|off|on)\b/;
/** A comment that ties the imports below it to their place. */
const divider = /^\s*#\s*((ruff:\s*)?isort:|fmt:\s*o|%%|In\[)/;
/** Prose about the file, which may run on over the lines below it. */
const notice = /copyright|licen[cs]e|SPDX|author/i;
/** A line about the file, which stays when the first import moves. */
const header =
  /^#!|coding[:=]|\/\/\/|#\s*(ruff|flake8|pylint|mypy|pyright|type|vim?):|ignore-file/i;

export function findBlocks(module: PythonModule): Block[] {
  const nodes = importKinds.flatMap((kind) => module.nodesOfKind(kind)).sort((a, b) => a.id - b.id);
  const isSwitchedOff = nodes.length > 0 ? switches(module) : () => false;
  const blocks: Block[] = [];
  let previous: SyntaxNode | undefined;
  for (const node of nodes) {
    const first = module.position(node.start).line;
    const last = module.position(node.end).line;
    const indent = module.source.slice(lineStart(module, first), node.start);
    const end = lineStart(module, last) + module.lineText(last).replace(/^\uFEFF/, "").length;
    const text = module.source.slice(node.start, end);
    const sharesLine =
      indent.trim() !== "" || !/^\s*(#|$)/.test(module.source.slice(node.end, end));
    if (sharesLine || directive.exec(text)?.[1] === "skip" || isSwitchedOff(node.start)) continue;

    const gap = linesAbove(module, first, previous?.end);
    const continues = previous === statementBefore(node) && !gap.some((line) => divider.test(line));
    const open = previous && continues ? blocks.at(-1) : undefined;
    const above = open ? fromFirstComment(gap) : attached(gap, first - gap.length === 1);
    const written = { node, text, followsBlankLine: above.length < gap.length };
    const statement = readStatement(written, above, module.source);
    const block = open ?? {
      statements: [],
      indent,
      start: lineStart(module, first - above.length),
      end,
    };
    if (!open) blocks.push(block);
    block.statements.push(statement);
    block.end = end;
    previous = directive.test(text) ? undefined : node;
  }
  return blocks;
}

function lineStart(module: PythonModule, line: number): number {
  const start = module.lineStart(line);
  return module.source[start] === "\uFEFF" ? start + 1 : start;
}

function statementBefore(node: SyntaxNode): SyntaxNode | undefined {
  let sibling = node.previousSibling;
  while (sibling?.kind === "comment") sibling = sibling.previousSibling;
  return sibling;
}

/** The blank and comment lines just above a line. */
function linesAbove(module: PythonModule, line: number, floor = 0): string[] {
  const lines: string[] = [];
  for (let above = line - 1; above >= 1 && module.lineStart(above) >= floor; above--) {
    const text = module.lineText(above).replace(/^\uFEFF/, "");
    const hash = lineStart(module, above) + text.indexOf("#");
    const isComment = /^\s*#/.test(text) && module.nodeAt(hash).kind === "comment";
    if (!isComment && text.trim() !== "") break;
    lines.push(text);
  }
  return lines.reverse();
}

function fromFirstComment(lines: string[]): string[] {
  const first = lines.findIndex((line) => line.trim() !== "");
  return first < 0 ? [] : lines.slice(first);
}

/** The comments that belong to a block's first import: those that touch it, less a file's header. */
function attached(gap: string[], opensFile: boolean): string[] {
  const touching = gap.slice(gap.findLastIndex((line) => !line.trim() || divider.test(line)) + 1);
  const own = touching.slice(touching.findLastIndex((line) => header.test(line)) + 1);
  const isParagraph = opensFile && touching.length === gap.length && own.length > 1;
  return isParagraph || touching.some((line) => notice.test(line)) ? [] : own;
}

/** Whether `# isort: off` or `# isort: skip_file` is in force at each of some rising offsets. */
function switches(module: PythonModule): (offset: number) => boolean {
  if (!module.source.includes("isort:")) return () => false;
  const found = module.comments.map(({ start, text }) => ({
    start,
    word: directive.exec(text)?.[1],
  }));
  if (found.some(({ word }) => word === "skip_file")) return () => true;
  const toggles = found.filter(({ word }) => word === "off" || word === "on");
  let passed = 0;
  return (offset) => {
    while ((toggles[passed]?.start ?? offset) < offset) passed++;
    return toggles[passed - 1]?.word === "off";
  };
}
