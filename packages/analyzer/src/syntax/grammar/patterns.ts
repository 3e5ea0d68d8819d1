import { type Node, nameOf } from "../tree.js";
import { dottedName } from "./imports.js";
import { refuseDuplicates } from "./parameters.js";
import type { Parser } from "./parser.js";
import { literalPattern } from "./pattern-literals.js";
import { bindName } from "./targets.js";

interface Pattern {
  /** The names that it captures. */
  names: Node[];
  /** The capture or wildcard, if any, by which it matches every value. */
  catchAll?: Node | undefined;
}

export function casePattern(p: Parser): Pattern {
  return sequence(p, () => p.at(":") || p.at("if"), true);
}

export function refuseUnreachable(p: Parser, { catchAll }: Pattern): void {
  if (!catchAll) return;
  const name = p.text(catchAll);
  const cause = name === "_" ? "wildcard" : `name capture '${name}'`;
  p.defer(`${cause} makes remaining patterns unreachable`, catchAll);
}

/** Patterns between commas. With `mayBeSingle`, one without a comma is itself, not a sequence. */
function sequence(p: Parser, atEnd: () => boolean, mayBeSingle: boolean): Pattern {
  const items: Pattern[] = [];
  let stars = 0;
  do {
    const token = p.token;
    const isStar = p.eat("*");
    if (isStar && ++stars > 1) p.defer("multiple starred names in sequence pattern", token);
    const item = isStar ? capture(p) : pattern(p);
    if (mayBeSingle && items.length === 0 && !p.at(",")) return isStar ? p.unexpected("','") : item;
    items.push(item);
  } while (p.eat(",") && !atEnd());
  return combine(items);
}

function combine(patterns: Pattern[]): Pattern {
  return { names: patterns.flatMap(({ names }) => names) };
}

function pattern(p: Parser): Pattern {
  const { start } = p;
  let result = closedPattern(p);
  while (p.eat("|")) {
    refuseUnreachable(p, result);
    const next = closedPattern(p);
    if (capturedNames(p, next) !== capturedNames(p, result)) {
      p.defer("alternative patterns bind different names", p.node("group", start));
    }
    result = next;
  }
  if (!p.eat("as")) return result;
  return { ...result, names: [...result.names, namedCapture(p)] };
}

function capturedNames(p: Parser, { names }: Pattern): string {
  return String(names.map((name) => nameOf(p.source, name)).sort());
}

function capture(p: Parser): Pattern {
  if (p.atWord("_")) return { names: [], catchAll: p.name() };
  const name = namedCapture(p);
  return { names: [name], catchAll: name };
}

function namedCapture(p: Parser): Node {
  if (p.atWord("_")) p.fail("cannot use '_' as a target");
  return bindName(p, p.name());
}

function closedPattern(p: Parser): Pattern {
  if (p.at("(") || p.at("[")) {
    const closer = p.at("(") ? ")" : "]";
    p.advance();
    const inner = p.at(closer) ? combine([]) : sequence(p, () => p.at(closer), closer === ")");
    p.expect(closer);
    return inner;
  }
  if (p.eat("{")) return mappingPattern(p);
  if (!p.at("name")) {
    literalPattern(p);
    return combine([]);
  }
  if (p.atWord("_") || (p.peek(1) !== "." && p.peek(1) !== "(")) return capture(p);
  dottedName(p);
  return p.eat("(") ? classArguments(p) : combine([]);
}

function mappingPattern(p: Parser): Pattern {
  const values: Pattern[] = [];
  const keys = new Set<string>();
  while (!p.at("}")) {
    const { start } = p;
    if (p.eat("**")) {
      values.push({ names: [namedCapture(p)] });
      p.eat(",");
      break;
    }
    if (p.at("name") && p.peek(1) === ".") dottedName(p);
    else {
      const key = literalPattern(p);
      if (keys.has(key)) p.defer("mapping pattern checks duplicate key", p.node("group", start));
      keys.add(key);
    }
    p.expect(":");
    values.push(pattern(p));
    if (!p.eat(",")) break;
  }
  p.expect("}");
  return combine(values);
}

function classArguments(p: Parser): Pattern {
  const values: Pattern[] = [];
  const keywords: Node[] = [];
  while (!p.at(")")) {
    if (p.at("name") && p.peek(1) === "=") {
      keywords.push(bindName(p, p.name()));
      p.advance();
    } else if (keywords.length > 0) p.fail("positional patterns follow keyword patterns");
    values.push(pattern(p));
    if (!p.eat(",")) break;
  }
  p.expect(")");
  refuseDuplicates(p, keywords, (name) => `attribute name repeated in class pattern: ${name}`);
  return combine(values);
}
