import type { SyntaxNode } from "@pyvet/analyzer";
import type { MatchState } from "./match-state.js";

/** The node that a search found, or null. */
export type Found = SyntaxNode | null;

/**
 * The outcomes of one relation's long searches in one module. Without it, a thousand matches that
 * each ask the same of the whole file, or of the chain that they are in, take a million steps.
 */
export class SearchMemo {
  readonly #found = new Map<string, Found>();

  /** What a search onward from this node found, with these captures or with no regard to any. */
  recall(from: SyntaxNode, state: MatchState): Found | undefined {
    const regardless = this.#found.get(`${from.id}`);
    if (regardless !== undefined) return regardless;
    const found = this.#found.get(`${from.id} ${state.describeCaptures()}`);
    if (found !== undefined) state.lookUps++;
    return found;
  }

  /** `captures` describes those that the search began with, if it looked at any. */
  keep(way: readonly SyntaxNode[], found: Found, captures: string | undefined): void {
    const suffix = captures === undefined ? "" : ` ${captures}`;
    for (const { id } of way) this.#found.set(`${id}${suffix}`, found);
  }
}
