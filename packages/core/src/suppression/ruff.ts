import type { PythonModule } from "@pyvet/analyzer";
import {
  type Comment,
  codeAfter,
  type Directive,
  type DirectiveReader,
  type Lines,
  lineAt,
  restOfBlock,
  wholeFile,
} from "./directive.js";

const noqa = /#\s*(?:(ruff|flake8)\s*[:=]\s*)?noqa(?![\w-])(?:\s*:\s*((?:[A-Z]+\d+\b[\s,]*)*))?/gi;
/** As in `noqa: line-too-long`, whose author means one rule. */
const ruleName = /^[a-z]+(-[a-z]+)+\s*(,|#|$)/;
const bracketed = /#\s*ruff\s*:\s*(ignore|file-ignore|disable|enable)\s*\[([^\]#]*)\]/g;

/** `noqa` as ruff and flake8 read it, and ruff's own comments. */
export const readRuff: DirectiveReader = (comment, module) => {
  const { node, isAlone } = comment;
  const found: Directive[] = [];
  for (const { 0: all, 1: tool, 2: codes, index } of node.text.matchAll(noqa)) {
    if (tool && !isAlone) continue;
    // flake8 takes a reason with no code for a bare `noqa`.
    const isReason = codes === "" && !tool && !ruleName.test(node.text.slice(index + all.length));
    const list = isReason ? undefined : codes;
    found.push({ ...(tool ? wholeFile : joinedLines(comment, module)), ...selection(list) });
  }
  for (const [, verb, list] of node.text.matchAll(bracketed)) {
    const rules = selection(list, list?.match(/[a-z][a-z\d-]*/g) ?? []);
    if (verb === "ignore") {
      found.push({ ...(isAlone ? nextCode : joinedLines)(comment, module), ...rules });
    } else if (isAlone && verb === "file-ignore") {
      found.push({ ...wholeFile, ...rules });
    } else if (isAlone) {
      const switches = verb === "disable" ? "off" : "on";
      found.push({ ...restOfBlock(comment, module), ...rules, switches });
    }
  }
  return found;
};

/** For flake8, `F4` stands for every code that starts so. ruff's own comments take names too. */
function selection(
  list: string | undefined,
  names: readonly string[] = [],
): Omit<Directive, keyof Lines> {
  const written = list?.match(/\b[A-Z]+\d+\b/g) ?? [];
  const isListed = (code: string): boolean =>
    names.includes(code) || written.some((start) => code.startsWith(start));
  return {
    tool: "ruff",
    isBlanket: list === undefined,
    matches: ({ codes }) => !!codes?.ruff && (list === undefined || codes.ruff.some(isListed)),
  };
}

/** A comment's line, and those above that can have no comment: in a string, or before a `\`. */
function joinedLines({ line }: Comment, module: PythonModule): Lines {
  let from = line;
  while (from > 1) {
    const start = module.lineStart(from);
    const string = module.nodeAt(start).closest("string");
    if (string && string.start < start) from = lineAt(module, string.start);
    else if (/^[^#]*\\$/.test(module.lineText(from - 1))) from--;
    else break;
  }
  return { from, to: line };
}

/** The next statement or item. Of a compound statement, only the header. */
function nextCode(comment: Comment, module: PythonModule): Lines {
  const next = codeAfter(comment, module) ?? comment.node;
  const colon = (next.field("definition") ?? next).children.find(({ kind }) => kind === ":");
  const hasBody = colon?.parent?.children.some(({ kind }) => kind === "block");
  return { from: comment.line, to: lineAt(module, (colon && hasBody ? colon : next).end) };
}
