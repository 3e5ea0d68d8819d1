import assert from "node:assert";
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { resolvePython } from "@pyvet/executor";
import pMap from "p-map";
import type { Pyvet } from "pyvet";
import { takeTurns } from "../measure.js";
import type { Report } from "../report.js";
import { startForks } from "../sandbox/peers.js";
import { cpuTimeOf, sandboxOf } from "../sandbox/processes.js";
import { snippet, snippets, warmPyvet } from "../sandbox/snippets.js";

const count = 8 * snippets.length;
const rounds = 5;
const tables = ["numpy", "pandas"];
const libraries = [...tables, "scipy.stats", "matplotlib.pyplot"];

export default async function runThroughput(): Promise<Report> {
  const { path: python } = await resolvePython();
  const cores = availableParallelism();
  await using pyvet = await warmPyvet();
  await using light = startForks(python, tables);
  await using heavy = startForks(python, libraries);
  await using rehearsed = startForks(python, libraries, snippets);
  await Promise.all([light, heavy, rehearsed].map((parent) => parent.rate(1, 1)));

  const rates = await takeTurns(
    {
      pyvet: () => backToBack(pyvet, cores),
      "bare forks, all libraries": () => heavy.rate(cores, count),
      "bare forks, all libraries, rehearsed": () => rehearsed.rate(cores, count),
      "bare forks, pandas alone": () => light.rate(cores, count),
      "pyvet, one at a time": () => backToBack(pyvet, 1),
    },
    { rounds, before: () => sleep(100) },
  );
  const against = (peer: keyof typeof rates) => ({
    name: `rate against ${peer}`,
    value: (100 * rates.pyvet.median) / rates[peer].median,
    unit: "%",
    atLeast: 100,
  });
  return {
    title: "Runs back to back",
    method: `${count} of the same snippets through \`pyvet.run\`, check included, on all cores with no pause: the median rate of ${rounds} alternating rounds. A bare fork runs its snippet and exits, with no check, no isolation and no reply. Its parent has imported pandas, scipy.stats and pyplot. A rehearsed parent has also run these very snippets, which pyvet's has not.`,
    facts: Object.fromEntries(
      Object.entries(rates).map(([name, { median }]) => [name, `${median.toFixed(0)} a second`]),
    ),
    goals: [against("bare forks, all libraries"), against("bare forks, all libraries, rehearsed")],
    profiles: [
      {
        name: "processor time of runs back to back",
        phases: await profileProcesses(pyvet, cores),
        remedy:
          "A bare fork pays only for the fork and the child. With no pause, each of pyvet's children also confines itself and imports the watchers that fire, which takes about a third of its time, and most of that is copy-on-write faults. Forking runs from a parent that is confined already, as `load` does, would remove both. But unrelated runs would then share their mounts, which is less isolation.",
      },
    ],
  };
}

async function backToBack(pyvet: Pyvet, lanes: number): Promise<number> {
  const run = async (round: number) => assert((await pyvet.run(snippet(round))).success);
  const start = performance.now();
  await pMap(Array(count).keys(), run, { concurrency: lanes });
  return (1000 * count) / (performance.now() - start);
}

async function profileProcesses(pyvet: Pyvet, lanes: number): Promise<Record<string, number>> {
  const spent = async (): Promise<Record<string, number>> => {
    await sleep(200);
    const [warden, ...workers] = sandboxOf(process.pid).map(cpuTimeOf);
    return {
      "Node: the check and the messages": cpuTimeOf(process.pid).own,
      "the warden": warden?.own ?? 0,
      "the fork server": workers.reduce((sum, { own }) => sum + own, 0),
      "the child: confinement, the snippet and its exit": workers.reduce(
        (sum, { reaped }) => sum + reaped,
        0,
      ),
    };
  };
  const before = await spent();
  for (let round = 0; round < 3; round++) await backToBack(pyvet, lanes);
  const after = Object.entries(await spent());
  return Object.fromEntries(after.map(([name, ms]) => [name, ms - (before[name] ?? 0)]));
}
