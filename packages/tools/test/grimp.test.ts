import { expect, it } from "vitest";
import { detectCircularImports } from "../src/index.js";
import { askOracle, packageFolder, scale } from "./corpus.js";

const names = ["asyncio", "multiprocessing", "dateutil", "pyparsing"];
if (scale > 1) names.push("_pytest", "openpyxl", "joblib", "formulaic");

function edgesOnCycles(graph: Record<string, string[]>): string[] {
  return Object.entries(graph).flatMap(([from, targets]) =>
    targets
      .filter((to) => {
        const reached = new Set([to]);
        for (const module of reached) for (const next of graph[module] ?? []) reached.add(next);
        return reached.has(from);
      })
      .map((to) => `${from} > ${to}`),
  );
}

it("finds exactly the imports that lie on a cycle of grimp's graph", async () => {
  const folders = names.map((name) => packageFolder("test", name));
  const graphs = askOracle<Record<string, string[]>>("imports", folders);
  expect(graphs.flatMap(edgesOnCycles).length).toBeGreaterThan(3);
  for (const [index, graph] of graphs.entries()) {
    const { cycles } = await detectCircularImports(folders[index] as string);
    const edges = cycles.flatMap(({ modules }) =>
      modules.map((to, at) => `${modules.at(at - 1)} > ${to}`),
    );
    expect([...new Set(edges)].sort()).toEqual(edgesOnCycles(graph).sort());
  }
});
