import { minorOf, newestVersion } from "../../language/versions.js";
import type { SyntaxNode } from "../../tree/types.js";
import type { PythonModule } from "../../types.js";
import { Parser } from "../grammar/parser.js";
import { findSyntaxError } from "../index.js";
import { bracketStep } from "../tokens/kinds.js";
import { tokenize } from "../tokens/tokenize.js";
import { lookUpType } from "./look-up.js";
import type { TypeExpression, TypeName } from "./types.js";

const DOTTED_NAME = /^(?!(?:None|True|False)$)[a-z_]\w*(?:\.[a-z_]\w*)*$/i;
const PLAIN_STRING = /^([ru]?("""|'''|"|'))((?:(?!\2)[^\\])*)\2$/is;
const ITEM_ENDS = new Set([",", ")", "]", "end", "error"]);

/** Reads an annotation, or any expression, as a type. Quoted parts are read like the rest. */
export function readType(module: PythonModule, node: SyntaxNode): TypeExpression {
  return readText({ module, node, offset: node.start, isQuoted: false }, node.text);
}

interface Origin {
  module: PythonModule;
  node: SyntaxNode;
  /** Where the text starts in the module's source. */
  offset: number;
  isQuoted: boolean;
}

function readText(origin: Origin, text: string): TypeExpression {
  const { module, node, offset, isQuoted } = origin;
  const whole = { start: offset, end: offset + text.length, text, isQuoted };
  // In brackets, line breaks and leading spaces mean nothing.
  const bracketed = `[${text}\n]`;
  if (isQuoted && (!text.trim() || findSyntaxError(bracketed))) return { kind: "other", ...whole };
  if (DOTTED_NAME.test(text)) return { kind: "name", ...whole, ...lookUpType(module, node, text) };
  const p = new Parser(tokenize(bracketed, minorOf(newestVersion)));
  p.advance();
  const type = new TypeReader(origin, p).item();
  return p.at("]") && p.peek(1) === "newline" ? type : { kind: "other", ...whole };
}

class TypeReader {
  constructor(
    private readonly origin: Origin,
    private readonly p: Parser,
  ) {}

  /** One type, up to the next comma or closing bracket. */
  item(): TypeExpression {
    const { p } = this;
    const { start } = p;
    const isStarred = p.eat("*");
    const items = [this.operand()];
    while (p.eat("|")) items.push(this.operand());
    if (!ITEM_ENDS.has(p.kind) || !items.every((item) => item !== undefined)) {
      for (let depth = 0; depth > 0 ? !p.at("end") : !ITEM_ENDS.has(p.kind); p.advance()) {
        depth += bracketStep(p.kind);
      }
      return { kind: "other", ...this.placeFrom(start) };
    }
    if (items.length === 1 && items[0] && !isStarred) return items[0];
    return { kind: isStarred ? "starred" : "union", ...this.placeFrom(start), items };
  }

  private operand(): TypeExpression | undefined {
    const { p } = this;
    const { start } = p;
    if (p.eat("None")) return { kind: "none", ...this.placeFrom(start) };
    if (p.eat("...")) return { kind: "ellipsis", ...this.placeFrom(start) };
    if (p.at("string")) return this.string();
    if (p.at("[") || p.at("(")) {
      const kind = p.at("[") ? "list" : "tuple";
      const items = this.items();
      const isGroup = kind === "tuple" && items.length === 1 && p.peek(-2) !== ",";
      if (!isGroup) return { kind, ...this.placeFrom(start), items };
      return items[0]?.kind === "name" ? this.subscripted(items[0], start) : items[0];
    }
    return p.at("name") ? this.subscripted(this.name(), start) : undefined;
  }

  private subscripted(base: TypeName, start: number): TypeExpression {
    if (!this.p.at("[")) return base;
    const items = this.items();
    return { kind: "subscript", ...this.placeFrom(start), base, items };
  }

  private items(): TypeExpression[] {
    const { p } = this;
    const items: TypeExpression[] = [];
    do {
      p.advance();
      if (!ITEM_ENDS.has(p.kind)) items.push(this.item());
    } while (p.at(","));
    p.advance();
    return items;
  }

  private name(): TypeName {
    const { p, origin } = this;
    const { start } = p;
    const parts: string[] = [];
    do parts.push(p.text(p.leaf("name")));
    while (p.eat("."));
    const meaning = lookUpType(origin.module, origin.node, parts.join("."));
    return { kind: "name", ...this.placeFrom(start), ...meaning };
  }

  private string(): TypeExpression {
    const { start } = this.p;
    while (this.p.at("string")) this.p.advance();
    const place = this.placeFrom(start);
    const [, opening = "", , text] = PLAIN_STRING.exec(place.text) ?? [];
    const inside = { ...this.origin, offset: place.start + opening.length, isQuoted: true };
    return { kind: "string", ...place, value: text === undefined ? text : readText(inside, text) };
  }

  private placeFrom(first: number): Pick<TypeName, "start" | "end" | "text" | "isQuoted"> {
    const span = this.p.node("group", first);
    const text = this.p.text(span);
    // Less one for the bracket that was put in front.
    const start = this.origin.offset + first - 1;
    return { start, end: start + text.length, text, isQuoted: this.origin.isQuoted };
  }
}
