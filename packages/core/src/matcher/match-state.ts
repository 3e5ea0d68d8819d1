import type { DataFlow, PythonModule, SyntaxNode } from "@pyvet/analyzer";
import type { CheckContext } from "../context.js";
import type { ReExports } from "../rule/resolved-nodes.js";
import { SearchMemo } from "./search-memo.js";

/** Whether a node matches. A test that fails leaves the captures as it found them. */
export type Test = (node: SyntaxNode, state: MatchState) => boolean;

/** What matchers ask about the rest of the project. */
type ProjectFlow = Pick<DataFlow, "instancesOf" | "reExportsOf" | "callersOf" | "definitionsOf">;

type Captured = SyntaxNode | readonly SyntaxNode[];

/** One rule's work on one module. Captures form a stack, so undoing them is a single store. */
export class MatchState {
  readonly module: PythonModule;
  /** That of the checked file, which may not be this module's. */
  readonly context: CheckContext;
  readonly flow: ProjectFlow | undefined;
  readonly reExports: ReExports | undefined;
  /** The number of captures. Set it to an earlier value to forget the later ones. */
  size = 0;
  /** Captures below this are hidden. */
  floor = 0;
  /** How often a capture was asked for, which tells whether a result depends on any. */
  lookUps = 0;
  #memos: Map<Test, SearchMemo> | undefined;
  readonly #names: string[] = [];
  readonly #values: Captured[] = [];
  #stepsLeft: number;

  constructor(
    module: PythonModule,
    context: CheckContext,
    flow?: ProjectFlow,
    reExports?: ReExports,
  ) {
    this.module = module;
    this.context = context;
    this.flow = flow;
    this.reExports = reExports;
    this.#stepsLeft = 50_000_000 + 200 * module.nodeCount;
  }

  /** Counts work, since nested relations and utils can multiply it without bound. */
  step(): void {
    if (--this.#stepsLeft < 0) throw new Error("It searches too much. Narrow it with stopBy.");
  }

  memoOf(relation: Test): SearchMemo {
    this.#memos ??= new Map();
    const memo = this.#memos.get(relation) ?? new SearchMemo();
    this.#memos.set(relation, memo);
    return memo;
  }

  /** A text that is the same only for captures that match the same code. */
  describeCaptures(size = this.size): string {
    const describe = ({ id, kindId, start, end, text }: SyntaxNode) =>
      end - start > 100 ? id : [kindId, text];
    const values = this.#values
      .slice(this.floor, size)
      .map((value) => [value].flat().map(describe));
    return JSON.stringify([this.#names.slice(this.floor, size), values]);
  }

  get(name: string): Captured | undefined {
    this.lookUps++;
    for (let index = this.size - 1; index >= this.floor; index--) {
      if (this.#names[index] === name) return this.#values[index];
    }
    return undefined;
  }

  /** Captures a node or a run of nodes, unless the name already holds different code. */
  bind(name: string, value: Captured): boolean {
    const earlier = this.get(name);
    if (earlier && !sameCapture(earlier, value)) return false;
    this.#names[this.size] = name;
    this.#values[this.size++] = value;
    return true;
  }
}

function sameCapture(a: Captured, b: Captured): boolean {
  if ("id" in a && "id" in b) return sameCode(a, b);
  const left = [a].flat().filter((node) => node.isNamed);
  const right = [b].flat().filter((node) => node.isNamed);
  return (
    left.length === right.length && left.every((node, i) => sameCode(node, right[i] as SyntaxNode))
  );
}

function sameCode(first: SyntaxNode, second: SyntaxNode): boolean {
  if (first.lastId === first.id || second.lastId === second.id) return first.text === second.text;
  const pairs: [SyntaxNode, SyntaxNode][] = [[first, second]];
  for (const [a, b] of pairs) {
    if (a === b) continue;
    if (!a.children.some(isNamed) || !b.children.some(isNamed)) {
      if (a.text !== b.text) return false;
      continue;
    }
    if (a.kindId !== b.kindId || a.children.length !== b.children.length) return false;
    for (const [index, child] of a.children.entries()) {
      pairs.push([child, b.children[index] as SyntaxNode]);
    }
  }
  return true;
}

const isNamed = (node: SyntaxNode): boolean => node.isNamed;
