import type { SyntaxNode } from "@pyvet/analyzer";
import { linearRegex } from "../regex/linear-regex.js";
import { namesWithOptions, optionsHold, regexWithOptions } from "../rule/option-references.js";
import { nameFinder } from "../rule/resolved-nodes.js";
import type { Options } from "../rule/types.js";
import { patternTest } from "./match-pattern.js";
import type { Test } from "./match-state.js";
import { nthChildTest, relationTest } from "./relations.js";
import type { Matcher, Query } from "./types.js";
import {
  argumentTest,
  calledTest,
  definedTest,
  madeFromTest,
  textBeforeTest,
  valueTest,
} from "./value-tests.js";

/** Turns a query and its options into one test, which applies the constraints last. */
export function linkQuery(query: Query, options: Options): Test {
  const link = (matcher: Matcher): Test => {
    switch (matcher.type) {
      case "pattern":
        return patternTest(matcher);
      case "kind":
        return (node) => matcher.kinds.includes(node.kindId);
      case "regex": {
        const matches = linearRegex(regexWithOptions(matcher.source, options));
        return (node) => matches(node.text);
      }
      case "textBefore":
        return textBeforeTest(linearRegex(regexWithOptions(matcher.source, options)));
      case "resolves": {
        const find = nameFinder(namesWithOptions(matcher.names, options));
        return (node, state) => find(state, node) !== undefined;
      }
      case "option": {
        const holds = optionsHold(matcher.values, options);
        return () => holds;
      }
      case "all":
        return every(matcher.of.map(link));
      case "any":
        return some(matcher.of.map(link));
      case "not":
        return not(link(matcher.of));
      case "matches":
        return (node, state) => {
          state.step();
          const test = utils[matcher.util] ?? link(query.utils[matcher.util] as Matcher);
          utils[matcher.util] = test;
          return test(node, state);
        };
      case "argument":
        return argumentTest(matcher, link(matcher.of));
      case "value":
        return valueTest(link(matcher.of));
      case "madeFrom":
        return madeFromTest(link(matcher.of));
      case "called":
        return calledTest(matcher.expected);
      case "defined":
        return definedTest(matcher.expected);
      case "published":
        return (_node, { context }) => !!context.isPublished === matcher.expected;
      case "nthChild":
        return nthChildTest(matcher, link);
      default:
        return relationTest(matcher, link);
    }
  };
  const utils: (Test | undefined)[] = [];
  const rule = link(query.rule);
  const constraints = Object.entries(query.constraints).map(([name, matcher]) => ({
    name,
    test: link(matcher),
  }));
  return (node, state) => {
    state.size = 0;
    if (!rule(node, state)) return false;
    // A constraint can capture too, which brings another into play, whatever their order.
    const done: Test[] = [];
    for (let size = -1; size !== state.size; ) {
      size = state.size;
      for (const { name, test } of constraints) {
        const captured = state.get(name) as SyntaxNode | undefined;
        if (!captured || done.includes(test)) continue;
        if (!test(captured, state)) return false;
        done.push(test);
      }
    }
    return true;
  };
}

function every(tests: readonly Test[]): Test {
  return (node, state) => {
    const { size } = state;
    for (const test of tests) {
      if (test(node, state)) continue;
      state.size = size;
      return false;
    }
    return true;
  };
}

function some(tests: readonly Test[]): Test {
  return (node, state) => {
    for (const test of tests) if (test(node, state)) return true;
    return false;
  };
}

function not(test: Test): Test {
  return (node, state) => {
    const { size } = state;
    const matched = test(node, state);
    state.size = size;
    return !matched;
  };
}
