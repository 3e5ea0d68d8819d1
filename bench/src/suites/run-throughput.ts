import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { createExecutor, type Executor, resolvePython } from "@pyvet/executor";
import { summarise } from "../measure.js";
import type { Report } from "../report.js";
import { inNewPython, peerScript } from "../sandbox/peers.js";
import { snippet, snippets } from "../sandbox/snippets.js";

const count = 15 * snippets.length;
const rounds = 3;
const tables = ["numpy", "pandas"];
const everything = [...tables, "scipy.stats", "matplotlib.pyplot"];

const heavy = `import time, numpy as np, pandas as pd
start = time.perf_counter()
random = np.random.default_rng(1)
df = pd.DataFrame({"key": random.integers(0, 50_000, 2_000_000), "x": random.random(2_000_000)})
totals = df.groupby("key")["x"].agg(["mean", "std", "median"])
df.merge(totals, on="key").sort_values("x")["key"].head(300_000).astype(str).str.len().sum()
sum(x * x for x in df["x"].tolist())
result = (time.perf_counter() - start) * 1000`;

export default async function runThroughput(): Promise<Report> {
  const { path: python } = await resolvePython();
  const cores = availableParallelism();
  await using executor = await createExecutor();
  await executor.warm();
  const bareForks = (modules: string[], lanes: number): number => {
    const given = [modules, lanes, count, snippets].map((value) => JSON.stringify(value));
    return Number(execFileSync(python, [peerScript("sandbox_forks.py"), ...given]));
  };

  const rate = await medians(rounds, {
    "pyvet, one at a time": () => backToBack(executor, 1),
    "bare forks of a pandas parent, one at a time": () => bareForks(tables, 1),
    "pyvet, all cores": () => backToBack(executor, cores),
    "bare forks of a pandas parent, all cores": () => bareForks(tables, cores),
    "bare forks of a parent with all libraries, all cores": () => bareForks(everything, cores),
  });
  const work = await medians(7, {
    sandbox: async () => Number((await executor.run(heavy)).result),
    plain: () => Number(inNewPython(python, heavy)),
  });
  const percent = (ours: number, theirs: number) => ({ value: (100 * ours) / theirs, unit: "%" });
  return {
    title: "Runs back to back, and heavy work",
    method: `${count} of the same snippets with no pause, in runs a second: the median of ${rounds} alternating rounds. A bare fork runs its snippet and exits, with no isolation and no reply, from a parent that has run every snippet once. The heavy work groups, joins and sorts 2,000,000 rows, and is timed from inside.`,
    facts: {
      ...Object.fromEntries(
        Object.entries(rate).map(([name, n]) => [name, `${n.toFixed(0)} a second`]),
      ),
      "heavy work in the sandbox": `${work.sandbox.toFixed(0)} ms`,
      "heavy work in plain Python": `${work.plain.toFixed(0)} ms`,
    },
    goals: [
      {
        name: "rate against bare forks of the same parent, one at a time",
        ...percent(
          rate["pyvet, one at a time"],
          rate["bare forks of a pandas parent, one at a time"],
        ),
        atLeast: 60,
      },
      {
        name: "rate against bare forks of the same parent, all cores",
        ...percent(rate["pyvet, all cores"], rate["bare forks of a pandas parent, all cores"]),
        atLeast: 60,
      },
      {
        name: "rate against bare forks of a parent with all libraries, all cores",
        ...percent(
          rate["pyvet, all cores"],
          rate["bare forks of a parent with all libraries, all cores"],
        ),
        atLeast: 100,
      },
      {
        name: "heavy work against plain Python",
        ...percent(work.sandbox, work.plain),
        atMost: 105,
      },
    ],
  };
}

async function backToBack(executor: Executor, lanes: number): Promise<number> {
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < count) assert((await executor.run(snippet(next++))).success);
  };
  const start = performance.now();
  await Promise.all(Array.from({ length: lanes }, lane));
  return (1000 * count) / (performance.now() - start);
}

/** Takes each figure in turn, `times` over, so that a change in load falls on all alike. */
async function medians<Name extends string>(
  times: number,
  figures: Record<Name, () => number | Promise<number>>,
): Promise<Record<Name, number>> {
  const names = Object.keys(figures) as Name[];
  const samples = names.map((): number[] => []);
  for (let round = 0; round < times; round++) {
    for (const [index, name] of names.entries()) samples[index]?.push(await figures[name]());
  }
  const entries = names.map((name, index) => [name, summarise(samples[index] ?? []).median]);
  return Object.fromEntries(entries);
}
