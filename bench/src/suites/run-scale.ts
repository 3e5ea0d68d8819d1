import assert from "node:assert";
import { fileURLToPath } from "node:url";
import { tempFolder } from "@pyvet/testkit";
import { digitSumProject } from "../evals/digit-sums.js";
import { summarise, type Timing } from "../measure.js";
import type { Goal, Report } from "../report.js";
import { pyvetCommand } from "../sandbox/peers.js";
import { withPeakMemory } from "../scale/peak-memory.js";

type Work = (size: number) => Promise<{ ms: number; memory: number }>;

const rounds = 3;
const works: [name: string, size: number, work: Work][] = [
  ["rows in a file", 400_000, (size) => runOnRows("file", size)],
  ["rows as objects", 50_000, (size) => runOnRows("rows", size)],
  ["rows in a result", 50_000, (size) => runOnRows("result", size)],
  ["eval cases", 3000, evaluate],
];

export default async function runScale(): Promise<Report> {
  const timings: Record<string, Timing> = {};
  const facts: Record<string, string> = {};
  const goals: Goal[] = [];
  for (const [name, size, work] of works) {
    const { memory: floor } = await work(1);
    const sizes = [size, 10 * size].map((n) => ({ n, ms: [] as number[], mib: [] as number[] }));
    for (let round = 0; round < rounds; round++) {
      for (const { n, ms, mib } of sizes) {
        const cost = await work(n);
        ms.push(cost.ms);
        mib.push(cost.memory - floor);
      }
    }
    for (const { n, ms, mib } of sizes) {
      const label = `${n.toLocaleString("en-US")} ${name}`;
      timings[label] = summarise(ms);
      facts[label] = `${summarise(mib).median.toFixed(0)} MiB`;
    }
    for (const [cost, key] of [
      ["time", "ms"],
      ["memory", "mib"],
    ] as const) {
      const [small = 0, large = 0] = sizes.map((one) => summarise(one[key]).median);
      assert(small > 0, `The smaller size of ${name} took no measurable ${cost}. Raise it.`);
      goals.push({
        name: `10 times the ${name}: ${cost}`,
        value: large / small,
        unit: "×",
        atMost: 12,
      });
    }
  }
  return {
    title: "10 times the rows or cases",
    method: `Each size gets a new Node process, and the two sizes alternate ${rounds} times. For rows, the time is that of one \`pyvet.run\` on a table of three columns, after pandas has been imported; for cases, that of the whole \`pyvet eval\`. Memory is the sum of the peaks of Node, the warden and the largest worker (without its mapped files, sampled every 10 ms), less the same for one row or case.`,
    timings,
    facts,
    goals,
  };
}

async function runOnRows(way: string, size: number): ReturnType<Work> {
  using folder = tempFolder();
  const script = fileURLToPath(new URL("../scale/rows.ts", import.meta.url));
  const args = [...process.execArgv, script, way, String(size), folder.path];
  const { stdout, memory } = await withPeakMemory(args);
  return { ms: Number(stdout), memory };
}

async function evaluate(size: number): ReturnType<Work> {
  using folder = tempFolder(digitSumProject(size));
  const start = performance.now();
  const { stdout, memory } = await withPeakMemory([pyvetCommand, "eval", "evals.yml"], folder.path);
  const ms = performance.now() - start;
  assert(stdout.includes(`${size} of ${size}`));
  return { ms, memory };
}
