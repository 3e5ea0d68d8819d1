import type { SyntaxNode } from "@pyvet/core";

const probes = /hasattr|version|TYPE_CHECKING|platform|find_spec|\b(dir|globals|locals|vars)\(/gi;

/**
 * Makes a test of whether a condition asks what exists. The source is searched once, since the
 * conditions of a long `and` hold one another.
 */
export function probeTest(source: string): (condition: SyntaxNode) => boolean {
  let countBefore: Uint32Array | undefined;
  return ({ start, end }) => {
    if (!countBefore) {
      const starts = Array.from(source.matchAll(probes), ({ index }) => index + 1);
      const counts = new Uint32Array(source.length + 1);
      for (const [place, from] of starts.entries()) counts.fill(place + 1, from, starts[place + 1]);
      countBefore = counts;
    }
    return countBefore[start] !== countBefore[end];
  };
}
