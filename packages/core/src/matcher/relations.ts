import type { SyntaxNode } from "@pyvet/analyzer";
import type { MatchState, Test } from "./match-state.js";
import type { Matcher, NthChild, Relation } from "./types.js";

type Link = (matcher: Matcher) => Test;

/** The test for `inside`, `has`, `follows` or `precedes`. The node that stops a search is in it. */
export function relationTest({ type, of, stopBy, field }: Relation, link: Link): Test {
  const test = link(of);
  const stops = typeof stopBy === "string" ? () => stopBy === "neighbor" : isolated(link(stopBy));
  if (type === "has") {
    // In ast-grep, a search of a field with a stop rule goes only one level further down.
    const shallow = field !== undefined && typeof stopBy !== "string";
    return (node, state) => {
      const top = field === undefined ? node : node.field(field);
      if (!top) return false;
      const last = top.lastId;
      for (let id = top === node ? top.id + 1 : top.id; id <= last; ) {
        state.step();
        const inner = state.module.node(id);
        if (test(inner, state)) return true;
        id = (shallow && inner !== top) || stops(inner, state) ? inner.lastId + 1 : id + 1;
      }
      return false;
    };
  }
  const onward =
    type === "inside" ? "parent" : type === "follows" ? "previousSibling" : "nextSibling";
  return (node, state) => {
    for (let from = node, to = node[onward]; to; from = to, to = to[onward]) {
      state.step();
      if ((field === undefined || to.field(field) === from) && test(to, state)) return true;
      if (stops(to, state)) break;
    }
    return false;
  };
}

/** A stop rule neither sees the match's captures nor adds to them. */
function isolated(test: Test): Test {
  return (node, state) => {
    const { floor, size } = state;
    state.floor = size;
    const matched = test(node, state);
    state.floor = floor;
    state.size = size;
    return matched;
  };
}

/** The test for `nthChild`, which counts named siblings, comments included. */
export function nthChildTest({ step, offset, reverse, of }: NthChild, link: Link): Test {
  const test = of ? link(of) : () => true;
  const counts = (node: SyntaxNode, state: MatchState): boolean => {
    const { size } = state;
    const matched = node.isNamed && test(node, state);
    state.size = size;
    return matched;
  };
  const onward = reverse ? "nextSibling" : "previousSibling";
  return (node, state) => {
    if (!node.parent || !counts(node, state)) return false;
    let place = 1;
    for (let other = node[onward]; other; other = other[onward]) {
      state.step();
      if (counts(other, state) && ++place > offset && step <= 0) return false;
    }
    const n = step === 0 ? (place === offset ? 0 : -1) : (place - offset) / step;
    return Number.isInteger(n) && n >= 0 && test(node, state);
  };
}
