import { argumentsOf, dataFlowOf, type Origin, type SyntaxNode } from "@pyvet/analyzer/model";
import { textsBefore } from "./gaps.js";
import type { MatchState, Test } from "./match-state.js";
import { isolated } from "./relations.js";
import type { Argument } from "./types.js";

/** The test for `argument`. */
export function argumentTest({ keywords, position }: Argument, test: Test): Test {
  return (node, state) => {
    const value = node.kind === "call" && argumentsOf(node).get(keywords, position);
    return !!value && test(value, state);
  };
}

/** The test for `called`. */
export function calledTest(expected: boolean): Test {
  return (node, { module, flow = module.once(dataFlowOf) }) =>
    node.kind === "function_definition" && flow.callersOf(node).length > 0 === expected;
}

/** The test for `defined`. */
export function definedTest(expected: boolean): Test {
  return (node, { module, flow = module.once(dataFlowOf) }) =>
    flow.definitionsOf(node).length > 0 === expected;
}

/** The test for `textBefore`. */
export function textBeforeTest(matches: (text: string) => boolean): Test {
  return (node, { module }) => {
    const texts = textsBefore(module, node);
    return texts.length > 0 && texts.every((text) => matches(text));
  };
}

/** The test for `value`. */
export function valueTest(test: Test): Test {
  return (node, state) =>
    state.module.valuesOf(node).some((value) => {
      state.step();
      return test(value, state);
    });
}

/** The test for `madeFrom`. The search sees no captures, so that one serves every node of a module. */
export function madeFromTest(test: Test): Test {
  const tracers = new WeakMap<MatchState, (node: SyntaxNode) => Origin | undefined>();
  const alone = isolated(test);
  return (node, state) => {
    let trace = tracers.get(state);
    if (!trace) {
      trace = state.module
        .once(dataFlowOf)
        .tracer({ isSource: (part) => alone(part.node, state), callers: false });
      tracers.set(state, trace);
    }
    const found = trace(node)?.node;
    if (!found) return false;
    // The test runs again for what it captures. It may have held for what a call calls, or a whole parameter.
    return [found, found.field("function"), found.parent].some((one) => one && test(one, state));
  };
}
