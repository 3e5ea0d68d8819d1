import type { DataFlow, PythonModule, SyntaxNode } from "@pyvet/analyzer";
import type { CheckContext } from "../context.js";
import { linkQuery } from "../matcher/link-query.js";
import { MatchState, type Test } from "../matcher/match-state.js";
import type { Query } from "../matcher/types.js";
import type { YamlRule } from "../rule/loaded-rule.js";
import type { PlacedReport } from "../rule/run-code-rule.js";
import type { Options } from "../rule/types.js";
import { TaintMatcher } from "../taint/taint-matcher.js";
import type { Parse } from "../yaml-rule/brackets.js";
import { fixOf } from "../yaml-rule/fix-of.js";
import { fillMessage } from "../yaml-rule/template.js";

/** What a YAML rule is run on. */
export interface YamlInput {
  readonly module: PythonModule;
  readonly context: CheckContext;
  readonly flow: DataFlow;
  readonly parse: Parse;
}

/** A YAML rule with its options. It is linked when a node is first sent to it. */
export interface YamlMatcher {
  readonly queries: readonly Query[];
  /** `candidates` has the nodes that each of `queries` could match. */
  run(candidates: readonly (readonly SyntaxNode[] | undefined)[], input: YamlInput): PlacedReport[];
}

export function yamlMatcher(rule: YamlRule, options: Options): YamlMatcher {
  const { query, metadata } = rule;
  const reportOn = (
    node: SyntaxNode,
    state: MatchState,
    parse: Parse,
    {
      message = metadata.message,
      note = metadata.note,
    }: { message?: string | undefined; note?: string | undefined } = {},
    source?: string,
  ): PlacedReport => ({
    start: node.start,
    end: node.end,
    message: fillMessage(message, state, options, source),
    help: note && fillMessage(note, state, options, source),
    ...fixOf(rule, node, state, options, parse),
  });
  if ("flows" in query) {
    const taint = new TaintMatcher(query, options);
    return {
      queries: taint.queries,
      run(candidates, { module, context, flow: dataFlow, parse }) {
        const state = new MatchState(module, context, dataFlow, "not-renamed");
        return Array.from(
          taint.match(candidates, state, dataFlow),
          ({ node, flow, origin, joins }) => ({
            ...reportOn(node, state, parse, flow, origin.description),
            severity: flow.severity,
            trace: origin.trace,
            alsoAt: joins,
          }),
        );
      },
    };
  }
  let test: Test | undefined;
  return {
    queries: [query],
    run([nodes = []], { module, context, flow, parse }) {
      test ??= linkQuery(query, options);
      const state = new MatchState(module, context, flow);
      const reports: PlacedReport[] = [];
      for (const node of nodes) if (test(node, state)) reports.push(reportOn(node, state, parse));
      return reports;
    },
  };
}
