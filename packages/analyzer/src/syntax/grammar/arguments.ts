import { type Node, nameOf } from "../tree.js";
import { atComprehension, comprehension } from "./displays.js";
import { assignmentExpression, expression, starred } from "./expressions.js";
import type { Parser } from "./parser.js";
import { bindName } from "./targets.js";

const BARE_GENERATOR = "Generator expression must be parenthesized";

/** Parses from `(` to `)`, and adds the values to `parts`. */
export function callArguments(p: Parser, parts: Node[], owner: "call" | "class" = "call"): void {
  let keywords: Set<string> | undefined;
  let unpacksKeywords = false;
  let misplaced: Node | undefined;
  p.advance();
  for (let count = 0; !p.at(")"); count++) {
    if (p.at("name") && p.peek(1) === "=") {
      keywords ??= new Set();
      parts.push(keywordArgument(p, keywords));
    } else if (p.eat("**")) {
      unpacksKeywords = true;
      parts.push(expression(p));
    } else if (p.at("*") && unpacksKeywords) {
      p.fail("iterable argument unpacking follows keyword argument unpacking");
    } else {
      const value = positionalArgument(p, count === 0 && owner === "call");
      if (value.kind !== "starred" && (keywords || unpacksKeywords)) misplaced ??= value;
      parts.push(value);
    }
    if (!p.eat(",")) break;
  }
  if (misplaced) {
    // CPython points at the end of the arguments, so the message names the culprit.
    const culprit = p.text(misplaced).slice(0, 40).replace(/\s+/g, " ");
    const unpacking = keywords ? "" : " unpacking";
    p.fail(`positional argument follows keyword argument${unpacking}: move ${culprit} forward`);
  }
  if (!p.eat(")")) p.unexpected("',' or ')'");
}

function keywordArgument(p: Parser, keywords: Set<string>): Node {
  const keyword = bindName(p, p.name());
  const name = nameOf(p.source, keyword);
  if (keywords.has(name)) p.defer(`keyword argument repeated: ${name}`, keyword);
  keywords.add(name);
  p.advance();
  if (p.at(",") || p.at(")")) p.failBack("expected argument value expression", keyword);
  const value = expression(p);
  if (p.at("for")) p.failBack(BARE_GENERATOR, keyword);
  return value;
}

function positionalArgument(p: Parser, mayBeGenerator: boolean): Node {
  const value = p.at("*") ? starred(p, expression) : assignmentExpression(p);
  if (p.at("=")) p.fail('expression cannot contain assignment, perhaps you meant "=="?', value);
  if (!atComprehension(p)) return value;
  const generator = comprehension(p, "generator expression", value.start, [value]);
  if (!mayBeGenerator || p.at(",")) p.fail(BARE_GENERATOR, generator);
  return generator;
}
