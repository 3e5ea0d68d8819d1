import type {
  DataFlow,
  FlowQuery,
  Guard,
  Origin,
  Place,
  PythonModule,
  SourceFile,
  SyntaxNode,
} from "@pyvet/analyzer";
import type { CheckContext } from "../context.js";
import { linkQuery } from "../matcher/link-query.js";
import { MatchState, type Test } from "../matcher/match-state.js";
import { QueryIndex } from "../matcher/query-index.js";
import type { Query } from "../matcher/types.js";
import type { ReExports } from "../rule/resolved-nodes.js";
import type { Options } from "../rule/types.js";
import type { Flow, QueryPart, TaintQuery } from "./types.js";

export function wholeQuery({ utils, constraints }: TaintQuery, part: QueryPart): Query {
  return { ...part, utils, constraints };
}

/** The tests of one flow, with its rule's options. */
export class LinkedFlow {
  readonly sinks: readonly Test[];
  readonly #unknown: boolean | undefined;
  readonly #sources: readonly Test[];
  readonly #sanitizers: readonly Test[];
  readonly #guards: readonly Test[];
  readonly #guardIndex: QueryIndex | undefined;

  constructor(taint: TaintQuery, flow: Flow, options: Options) {
    const link = (part: QueryPart): Test => {
      const test = linkQuery(wholeQuery(taint, part), options);
      const { kinds } = part;
      return kinds ? (node, state) => kinds.includes(node.kindId) && test(node, state) : test;
    };
    this.sinks = flow.sinks.map(link);
    this.#unknown = flow.unknown;
    this.#sources = flow.sources.map(link);
    this.#sanitizers = flow.sanitizers.map(link);
    this.#guards = flow.guards.map(link);
    const guards = flow.guards.map((part) => ({
      query: wholeQuery(taint, part),
      options,
      seesReExports: true,
    }));
    this.#guardIndex = guards.length > 0 ? new QueryIndex(guards) : undefined;
  }

  /** The search for one check. */
  tracer(flow: DataFlow, context: CheckContext): (node: SyntaxNode) => Origin | undefined {
    const stateOf = statesOf(flow, context, "all");
    // A search comes to a node again for each part of its value that is asked for.
    const anyOf = (tests: readonly Test[]) => {
      const known = new Map<SyntaxNode, boolean>();
      return (place: Place): boolean => {
        const { node } = place;
        const holds = known.get(node) ?? tests.some((test) => test(node, stateOf(place)));
        known.set(node, holds);
        return holds;
      };
    };
    const query: FlowQuery = {
      isSource: anyOf(this.#sources),
      isSanitizer: anyOf(this.#sanitizers),
      unknown: this.#unknown,
    };
    const unguarded = flow.tracer(query);
    if (!this.#guardIndex) return unguarded;
    // To find a file's guards takes a look at all its conditions, and most sinks have no source at all.
    const guardStateOf = statesOf(flow, context, "not-renamed");
    const guarded = flow.tracer({
      ...query,
      guardsIn: (file) => this.#guardsIn(guardStateOf(file)),
    });
    return (node) => unguarded(node) && guarded(node);
  }

  #guardsIn(state: MatchState): Guard[] {
    return [...(this.#guardIndex?.candidates(state.module, state.flow) ?? [])].flatMap(
      ([index, nodes]) =>
        nodes.flatMap((condition) => {
          const checked = this.#guards[index]?.(condition, state) && state.get("$CHECKED");
          return checked && "id" in checked ? { condition, checked } : [];
        }),
    );
  }
}

/** One state for each file that a search comes to. */
function statesOf(
  flow: DataFlow,
  context: CheckContext,
  reExports: ReExports,
): (file: SourceFile) => MatchState {
  const states = new Map<PythonModule, MatchState>();
  return ({ file, module }) => {
    let state = states.get(module);
    if (state) return state;
    const from = { file, module };
    state = new MatchState(
      module,
      context,
      {
        instancesOf: (node) => flow.instancesOf(node, from),
        reExportsOf: (node) => flow.reExportsOf(node, from),
        callersOf: (node) => flow.callersOf(node, from),
        definitionsOf: (node) => flow.definitionsOf(node, from),
      },
      reExports,
    );
    states.set(module, state);
    return state;
  };
}
