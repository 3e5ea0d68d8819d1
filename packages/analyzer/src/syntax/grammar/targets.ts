import type { Node, NodeKind } from "../tree.js";
import { bareTuple, starred } from "./expressions.js";
import { arithmetic } from "./operators.js";
import type { Parser } from "./parser.js";

const MAX_BEFORE_STAR = 255;

export function bindName(p: Parser, name: Node, kind: NodeKind = "binding"): Node {
  if (name.end - name.start === 9 && p.text(name) === "__debug__") {
    p.defer("cannot assign to __debug__", name);
  }
  name.kind = kind;
  return name;
}

/** Turns what was parsed as an expression into the target of an assignment, or fails. */
export function asTarget(p: Parser, node: Node, kind: NodeKind = "binding"): Node {
  switch (node.kind) {
    case "name":
      return bindName(p, node, kind);
    case "attribute":
      if (p.source.endsWith(".__debug__", node.end)) p.defer("cannot assign to __debug__", node);
      return node;
    case "subscript":
      return node;
    case "tuple":
    case "list":
    case "starred":
      checkStars(p, node);
      for (const child of node.children) asTarget(p, child, kind);
      return node;
    default: {
      const hint = p.at("=") ? " here. Maybe you meant '==' instead of '='?" : "";
      return p.fail(`cannot assign to ${node.kind}${hint}`, node);
    }
  }
}

function checkStars(p: Parser, node: Node): void {
  const isStarred = (child: Node): boolean => child.kind === "starred";
  const first = node.children.findIndex(isStarred);
  if (first !== node.children.findLastIndex(isStarred)) {
    p.defer("multiple starred expressions in assignment", node);
  }
  if (first > MAX_BEFORE_STAR) p.defer("too many expressions in star-unpacking assignment", node);
}

export function asDeleted(p: Parser, node: Node): Node {
  if (node.kind === "name") {
    if (p.minor >= 10 && p.text(node) === "__debug__") p.defer("cannot delete __debug__", node);
    node.kind = "binding";
  } else if (node.kind === "tuple" || node.kind === "list") {
    for (const child of node.children) asDeleted(p, child);
  } else if (!isSingleTarget(node)) {
    p.fail(`cannot delete ${node.kind}`, node);
  }
  return node;
}

export function isSingleTarget({ kind }: Node): boolean {
  return kind === "name" || kind === "attribute" || kind === "subscript";
}

/** What follows `for`, with the `in` after it. */
export function loopTarget(p: Parser, kind: NodeKind): Node {
  const target = bareTuple(p, () => (p.at("*") ? starred(p) : arithmetic(p)));
  asTarget(p, target, kind);
  p.expect("in");
  return target;
}
