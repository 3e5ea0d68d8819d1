/** Each node's successors. */
export type Graph = ReadonlyMap<string, ReadonlySet<string>>;

/**
 * Short cycles that together hold every edge that lies on any cycle; all cycles can be
 * exponentially many. Each starts at its least node, and follows the edges.
 */
export function coveringCycles(graph: Graph): string[][] {
  const covered = new Set<string>();
  const cycles: string[][] = [];
  for (const start of [...graph.keys()].sort()) {
    // Breadth first, so that each way back to the start closes a shortest cycle.
    const cameFrom = new Map([[start, start]]);
    for (const node of cameFrom.keys()) {
      for (const next of graph.get(node) ?? []) {
        if (!cameFrom.has(next)) cameFrom.set(next, node);
        if (next !== start || covered.has(`${node}\0${start}`)) continue;
        const cycle = [node];
        while (cycle[0] !== start) cycle.unshift(cameFrom.get(cycle[0] as string) as string);
        for (const [index, to] of cycle.entries()) covered.add(`${cycle.at(index - 1)}\0${to}`);
        const first = cycle.indexOf(cycle.toSorted()[0] as string);
        cycles.push([...cycle.slice(first), ...cycle.slice(0, first)]);
      }
    }
  }
  return cycles.sort((a, b) => a.length - b.length);
}
