import { argumentsOf, type DataFlow, type Origin, type SyntaxNode } from "@pyvet/analyzer";
import type { MatchState } from "../matcher/match-state.js";
import type { Query } from "../matcher/types.js";
import type { Options } from "../rule/types.js";
import { LinkedFlow, wholeQuery } from "./linked-flow.js";
import type { Flow, TaintQuery } from "./types.js";

/** A sink that a source reaches. */
export interface Reached {
  readonly node: SyntaxNode;
  readonly flow: Flow;
  readonly origin: Origin;
  /** Where its text is put together, which is where other tools report it. */
  readonly joins: readonly SyntaxNode[];
}

type Tracer = ReturnType<LinkedFlow["tracer"]>;

const joinsText = /^(string|concatenated_string|binary_operator|augmented_assignment)$/;

/** Finds the sinks of one rule that its sources reach. */
export class TaintMatcher {
  /** The sinks of all its flows, in order. */
  readonly queries: readonly Query[];
  readonly #taint: TaintQuery;
  readonly #options: Options;
  readonly #linked = new Map<Flow, LinkedFlow>();

  constructor(taint: TaintQuery, options: Options) {
    this.#taint = taint;
    this.#options = options;
    this.queries = taint.flows.flatMap(({ sinks }) => sinks.map((sink) => wholeQuery(taint, sink)));
  }

  /**
   * `candidates` has the nodes that each of `queries` could match. While a result is handled, `state`
   * holds its captures. A flow leaves out what an earlier one has reported, and what that is made from.
   */
  *match(
    candidates: readonly (readonly SyntaxNode[] | undefined)[],
    state: MatchState,
    dataFlow: DataFlow,
  ): Generator<Reached> {
    const reported = new Set<SyntaxNode>();
    const explained = new Map<SyntaxNode, Flow>();
    const doubts: (() => Reached | undefined)[] = [];
    const reach = (node: SyntaxNode, value: SyntaxNode, flow: Flow, origin: Origin): Reached => {
      const joins = dataFlow.partsOf(value).filter(isJoin);
      reported.add(callOf(node));
      for (const join of joins) if (!explained.has(join)) explained.set(join, flow);
      return { node, flow, origin, joins };
    };
    let first = 0;
    for (const flow of this.#taint.flows) {
      const lists = candidates.slice(first, first + flow.sinks.length);
      first += flow.sinks.length;
      let trace: Tracer | undefined;
      let traceSurely: Tracer | undefined;
      for (const [index, nodes = []] of lists.entries()) {
        for (const node of nodes) {
          const linked = this.#link(flow);
          const isSink = () => linked.sinks[index]?.(node, state);
          if (reported.has(callOf(node)) || (explained.get(node) ?? flow) !== flow) continue;
          if (!isSink() || !dataFlow.isReachable(node)) continue;
          trace ??= linked.tracer(dataFlow, state.context);
          for (const value of valuesAt(node, state)) {
            const nearest = trace(value);
            let origin = nearest;
            if (nearest && flow.doubtful) {
              const lesser = { ...flow, severity: flow.doubtful };
              // The sink is matched again for the sake of its captures.
              doubts.push(() =>
                !reported.has(callOf(node)) && isSink()
                  ? reach(node, value, lesser, nearest)
                  : undefined,
              );
              traceSurely ??= linked.tracer(withoutGuesses(dataFlow), state.context);
              origin = traceSurely(value);
            }
            if (!origin || origin.trace.length > (flow.maxSteps ?? Infinity)) continue;
            yield reach(node, value, flow, origin);
            break;
          }
        }
      }
    }
    for (const doubt of doubts) {
      const reached = doubt();
      if (reached) yield reached;
    }
  }

  #link(flow: Flow): LinkedFlow {
    const linked = this.#linked.get(flow) ?? new LinkedFlow(this.#taint, flow, this.#options);
    this.#linked.set(flow, linked);
    return linked;
  }
}

function withoutGuesses(flow: DataFlow): DataFlow {
  return { ...flow, tracer: (query) => flow.tracer({ ...query, guesses: false }) };
}

/** A function's name stands for its call, so that two sinks for the same call give one finding. */
function callOf(match: SyntaxNode): SyntaxNode {
  return (match.fieldName === "function" && match.parent) || match;
}

/** What must not be tainted at a sink: `$SINK`, else the whole match, which for a call is what it is given. */
function valuesAt(match: SyntaxNode, state: MatchState): readonly SyntaxNode[] {
  const captured = state.get("$SINK") ?? state.get("$$$SINK");
  if (captured) return [captured].flat().filter(({ isNamed }) => isNamed);
  const call = callOf(match);
  if (call.kind !== "call") return [match];
  const object = call.field("function")?.field("object");
  return [...argumentsOf(call).all.map(({ value }) => value), ...(object ? [object] : [])];
}

function isJoin(node: SyntaxNode): boolean {
  if (node.kind === "string") return node.children.some(({ kind }) => kind === "interpolation");
  return (
    joinsText.test(node.kind) ||
    /^(format|format_map|join|replace)$/.test(
      node.field("function")?.field("attribute")?.text ?? "",
    )
  );
}
