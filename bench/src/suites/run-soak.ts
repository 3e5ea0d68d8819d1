import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createExecutor, type Executor, type RunResult } from "@pyvet/executor";
import pMap from "p-map";
import type { Report } from "../report.js";
import { memoryOf, sandboxOf } from "../sandbox/processes.js";

const total = 10_000;
const atOnce = 50;
const settling = 2000;

export default async function runSoak(): Promise<Report> {
  await using executor = await createExecutor({ concurrency: atOnce });
  await executor.warm();
  let [answered, wrong] = [0, 0];
  const tally = async (n: number): Promise<void> => {
    const right = await runOne(executor, n).catch(() => undefined);
    if (right !== undefined) answered++;
    if (right === false) wrong++;
  };
  const runRange = async (first: number, end: number): Promise<number> => {
    await pMap(Array(end - first).keys(), (n) => tally(first + n), { concurrency: atOnce });
    return hostMemoryMb();
  };
  const start = performance.now();
  const [early, late] = [await runRange(0, settling), await runRange(settling, total)];
  const seconds = (performance.now() - start) / 1000;
  return {
    title: "10,000 mixed runs",
    method: `${atOnce} processes at a time. Each run prints its own number and returns it, and both are checked. A tenth raise, crash or time out; a tenth use pandas; a tenth write a file. Host memory is Node's heap and buffers after a collection, plus all that the warden process holds, after ${settling.toLocaleString("en-US")} runs and at the end.`,
    facts: {
      "runs a second": Math.round(total / seconds),
      "host memory, early": `${early.toFixed(1)} MiB`,
      "host memory, at the end": `${late.toFixed(1)} MiB`,
    },
    goals: [
      { name: "lost", value: total - answered, unit: "", atMost: 0 },
      { name: "wrong or mixed up", value: wrong, unit: "", atMost: 0 },
      { name: "host memory, end against early", value: late / early, unit: "×", atMost: 1.1 },
    ],
  };
}

const failures = [
  ["runtime", "raise ValueError"],
  ["crash", "import os; os._exit(1)"],
  ["timeout", "import time; time.sleep(60)"],
] as const;

async function runOne(executor: Executor, n: number): Promise<boolean> {
  const run = (code: string, timeoutMs?: number): Promise<RunResult> =>
    executor.run(`print(n)\n${code}`, { data: { n: { value: n } }, timeoutMs });
  const [kind, failing] = failures[n % failures.length] ?? failures[0];
  if (n % 10 === 0) {
    const { error, stdout } = await run(failing, kind === "timeout" ? 1000 : undefined);
    return error?.kind === kind && stdout === `${n}\n`;
  }
  const code = ["int(pd.Series([n, 0]).sum())", "open(f'{n}.txt', 'w').close(); n"][(n % 10) - 1];
  const { result, stdout, artifacts } = await run(code ?? "n");
  const files = artifacts.map(({ name }) => name).join();
  return result === n && stdout === `${n}\n` && files === (n % 10 === 2 ? `${n}.txt` : "");
}

function hostMemoryMb(): number {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  const { heapUsed, external } = process.memoryUsage();
  const [warden] = sandboxOf(process.pid);
  return (heapUsed + external) / 2 ** 20 + memoryOf(warden as number, "RssAnon");
}
