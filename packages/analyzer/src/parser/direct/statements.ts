import { BYTE_ORDER_MARK, LF, SPACE, TAB } from "../../syntax/tokens/characters.js";
import { bracketStep } from "../../syntax/tokens/kinds.js";
import { type Builder, decline } from "./builder.js";
import { definition } from "./definitions.js";
import { disjunction, expression, expressions } from "./expressions.js";
import { listUntil } from "./primaries.js";
import { simpleStatement } from "./simple-statements.js";
import { targets } from "./targets.js";

/** The statements of a module or an indented block, with the comments that are as far indented. */
export function statements(b: Builder, margin: number): void {
  while (!b.at("dedent") && !b.at("end")) {
    if (marginAt(b.source, b.start) !== margin) decline();
    statement(b);
  }
  for (let at = b.extraStart; at !== undefined && marginAt(b.source, at) >= margin; ) {
    b.takeExtra();
    at = b.extraStart;
  }
  b.skip();
}

/** The indentation before an offset, as tree-sitter counts it. Only spaces and tabs are read here. */
function marginAt(source: string, offset: number): number {
  let width = 0;
  for (let at = offset - 1; at >= 0; at--) {
    const code = source.charCodeAt(at);
    if (code === LF || code === BYTE_ORDER_MARK) break;
    width += code === SPACE ? 1 : code === TAB ? 8 : decline();
  }
  return width;
}

function statement(b: Builder): void {
  const mark = b.open();
  const kind = b.at("async") ? b.peek(1) : b.kind;
  if (kind === "def" || kind === "class" || kind === "@") definition(b);
  else if (kind === "if") b.close(ifStatement(b), mark);
  else if (kind === "for" || kind === "while") b.close(loop(b), mark);
  else if (kind === "try") b.close(tryStatement(b), mark);
  else if (kind === "with") b.close(withStatement(b), mark);
  else simpleStatements(b);
}

function simpleStatements(b: Builder): void {
  do {
    const mark = b.open();
    b.close(simpleStatement(b), mark);
  } while (b.eat(";") && !b.at("newline"));
  endLine(b);
}

/** Takes the comment at the end of a line, if there is one, and the line's end. */
export function endLine(b: Builder): void {
  if (!b.at("newline")) decline();
  b.open();
  b.skip();
}

/** A `:` and its block. */
export function suite(b: Builder, field?: string): void {
  b.take(":");
  const isIndented = b.at("newline");
  if (isIndented) {
    endLine(b);
    b.skip();
  }
  const mark = b.open();
  if (isIndented) statements(b, marginAt(b.source, b.start));
  else simpleStatements(b);
  b.close("block", mark);
  if (field) b.field(field);
}

function branch(b: Builder, field: string): void {
  b.take();
  expression(b);
  b.field("condition");
  suite(b, field);
}

function ifStatement(b: Builder): string {
  branch(b, "consequence");
  while (b.at("elif")) {
    const mark = b.open();
    branch(b, "consequence");
    b.close("elif_clause", mark);
    b.field("alternative");
  }
  if (elseClause(b)) b.field("alternative");
  return "if_statement";
}

function elseClause(b: Builder): boolean {
  if (!b.at("else")) return false;
  const mark = b.open();
  b.take();
  suite(b, "body");
  b.close("else_clause", mark);
  return true;
}

function loop(b: Builder): string {
  b.eat("async");
  const isFor = b.eat("for");
  if (isFor) {
    targets(b);
    b.field("left");
    b.take("in");
    expressions(b);
    b.field("right");
    suite(b, "body");
  } else branch(b, "body");
  if (elseClause(b)) b.field("alternative");
  return isFor ? "for_statement" : "while_statement";
}

function tryStatement(b: Builder): string {
  b.take();
  suite(b, "body");
  while (b.at("except")) {
    const mark = b.open();
    b.take();
    if (!b.at(":")) aliased(b);
    suite(b);
    b.close("except_clause", mark);
  }
  elseClause(b);
  if (b.at("finally")) {
    const mark = b.open();
    b.take();
    suite(b);
    b.close("finally_clause", mark);
  }
  return "try_statement";
}

/** The `value` of an `except` or of an item of a `with`. */
function aliased(b: Builder): void {
  const mark = b.open();
  disjunction(b);
  if (b.at("as") && /^(boolean|not)_operator$/.test(b.last)) decline();
  if (b.eat("as")) {
    const alias = b.open();
    disjunction(b);
    b.close("as_pattern_target", alias);
    b.field("alias");
    b.close("as_pattern", mark);
  }
  b.field("value");
}

function withStatement(b: Builder): string {
  b.eat("async");
  b.take();
  const mark = b.open();
  if (b.at("(") && bracketsHoldItems(b)) {
    b.take();
    listUntil(b, ")", withItem);
  } else {
    do withItem(b);
    while (b.eat(","));
  }
  b.close("with_clause", mark);
  suite(b, "body");
  return "with_statement";
}

/** Whether the bracket after `with` closes just before the colon, and holds a comma. */
function bracketsHoldItems(b: Builder): boolean {
  let commas = 0;
  let ahead = 1;
  for (let depth = 1; depth > 0; ahead++) {
    const kind = b.peek(ahead);
    depth += bracketStep(kind);
    if (depth === 1 && kind === ",") commas++;
  }
  if (b.peek(ahead) !== ":") return false;
  // With one item, tree-sitter's choice between the readings is its own.
  return commas > (b.peek(ahead - 2) === "," ? 1 : 0) || decline();
}

function withItem(b: Builder): void {
  const mark = b.open();
  aliased(b);
  b.close("with_item", mark);
}
