import type { Node } from "../tree.js";
import { atComprehension, comprehension } from "./displays.js";
import { assignedValue } from "./expressions.js";
import type { Parser } from "./parser.js";

export function atString(p: Parser): boolean {
  return p.at("string") || p.at("f-string") || p.at("bytes") || p.at("t-string");
}

/** Adjacent literals, which are joined into one. */
export function strings(p: Parser): Node {
  const { start, kind: first } = p;
  let fields: Node[] | undefined;
  let mixed: string | undefined;
  while (atString(p)) {
    const { kind } = p;
    if ((kind === "bytes") !== (first === "bytes")) mixed = "bytes and nonbytes literals";
    else if ((kind === "t-string") !== (first === "t-string")) mixed = "t-strings and strings";
    p.advance();
    if (kind === "string" || kind === "bytes") continue;
    fields ??= [];
    while (p.at("{")) field(p, fields);
    p.expect("string end");
  }
  if (mixed) p.fail(`cannot mix ${mixed}`);
  return p.node(fields ? "f-string expression" : "literal", start, fields);
}

function field(p: Parser, fields: Node[]): void {
  p.advance();
  if (p.at("}") || p.at("!") || p.at(":") || p.at("=")) {
    p.fail(`f-string: valid expression required before '${p.kind}'`);
  }
  if (p.at("lambda")) p.fail("f-string: lambda expressions are not allowed without parentheses");
  const value = assignedValue(p);
  // Before 3.12 a field was compiled as if it stood in parentheses.
  const isGenerator = p.minor < 12 && atComprehension(p);
  fields.push(isGenerator ? comprehension(p, "generator expression", value.start, [value]) : value);
  p.eat("=");
  if (p.at("!")) conversion(p);
  if (p.eat(":")) while (p.at("{")) field(p, fields);
  if (!p.eat("}")) p.fail("f-string: expecting '}'");
}

function conversion(p: Parser): void {
  const mark = p.token;
  p.advance();
  const letter = p.token;
  if (letter.start !== mark.end || !/^[sra]$/.test(p.text(letter))) {
    p.fail("f-string: invalid conversion character: expected 's', 'r', or 'a' right after '!'");
  }
  p.advance();
  if (p.start !== letter.end) p.require(12, "a space after an f-string's conversion");
}
