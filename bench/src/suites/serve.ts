import assert from "node:assert";
import { availableParallelism } from "node:os";
import { processTree } from "@pyvet/testkit";
import pMap from "p-map";
import { createPyvet } from "pyvet";
import { summarise } from "../measure.js";
import type { Profile, Report } from "../report.js";
import { snippet } from "../sandbox/snippets.js";
import { type Deployment, deploy } from "../serve/deployment.js";

type Run = (code: string) => Promise<{ success: boolean }>;

const count = 110;
const rounds = 5;
const warmups = 2;
const lanes = 4 * availableParallelism();
const peer = "in process";
const workloads = { pandas: snippet, "one-line": (index: number) => `result = ${index}` };

export default async function serve(): Promise<Report> {
  await using pyvet = await createPyvet();
  await using alone = await deploy(0);
  await using one = await deploy(1);
  await using two = await deploy(2);
  const overHttp =
    ({ call }: Deployment): Run =>
    (code) =>
      call("/v1/run", { code });
  const ways: Record<string, Run> = {
    [peer]: (code) => pyvet.run(code),
    HTTP: overHttp(alone),
    "one worker": overHttp(one),
    "two workers": overHttp(two),
  };

  const report: Report & Required<Pick<Report, "timings" | "facts">> = {
    title: "The server, and workers on a queue",
    method: `Code is checked and run, by ${lanes} callers with no pause: ${count} runs a round, and the median of ${rounds} alternating rounds after ${warmups} unmeasured. The peer is \`createPyvet().run\`; the others are \`POST /v1/run\` to \`pyvet serve\`, alone or with Valkey (\`appendonly yes\`) and \`pyvet worker\`, all with their defaults. Client, server, Valkey and workers share the same cores, so a second worker adds none. CPU time is that of them all. A goal is the median of each round's ratio, which can differ from the ratio of the median rates. The pandas runs are small analyses; a one-line run sets a number, and so shows little but overhead.`,
    timings: {},
    facts: {},
    goals: [],
  };
  for (const [workload, code] of Object.entries(workloads)) {
    const measured = Object.entries(ways).map(([way, run]) => ({ way, run, kept: [] as Round[] }));
    for (let round = -warmups; round < rounds; round++) {
      for (const { run, kept } of measured) {
        const figures = await measureRound(run, code);
        if (round >= 0) kept.push(figures);
      }
    }
    const peerRounds = measured[0]?.kept ?? [];
    for (const { way, kept } of measured) {
      const median = (figure: (round: Round, at: number) => number): number =>
        summarise(kept.map(figure)).median;
      const name = `${workload} runs, ${way}`;
      report.timings[name] = summarise(kept.flatMap(({ latencies }) => latencies));
      const [rate, cpuMs] = [median((round) => round.rate), median((round) => round.cpuMs)];
      report.facts[name] = `${rate.toFixed(0)} a second, ${cpuMs.toFixed(1)} ms of CPU each`;
      if (way === peer) continue;
      const value = median((round, at) => (100 * round.rate) / Number(peerRounds[at]?.rate));
      report.goals.push({ name: `${name}, against ${peer}`, value, unit: "%", atLeast: 70 });
    }
  }
  report.profiles = [await profileOf(two, overHttp(two))];
  return report;
}

async function profileOf({ services }: Deployment, run: Run): Promise<Profile> {
  const spent = (): Record<string, number> => {
    const [server = [], valkey = [], ...workers] = services.map(({ pid }) => processTree(pid));
    const sum = (some: { cpuMs: number }[]) => some.reduce((total, one) => total + one.cpuMs, 0);
    const { user, system } = process.cpuUsage();
    return {
      "the callers": (user + system) / 1000,
      "the server": sum(server),
      Valkey: sum(valkey),
      "the workers' Node: the queue, the check and the messages": sum(
        workers.flatMap((tree) => tree.slice(0, 1)),
      ),
      "the workers' sandboxes": sum(workers.flatMap((tree) => tree.slice(1))),
    };
  };
  const before = spent();
  for (let round = 0; round < 3; round++) await measureRound(run, workloads["one-line"]);
  const after = Object.entries(spent());
  return {
    name: "processor time of one-line runs on two workers",
    phases: Object.fromEntries(after.map(([name, ms]) => [name, ms - (before[name] ?? 0)])),
    remedy:
      "The peer pays only for the sandbox and the check. HTTP, the queue and the job's record cost the same for any run, so they weigh most on one that does nothing. With the callers, the server and Valkey on cores of their own, a worker would keep most of the peer's rate.",
  };
}

interface Round {
  rate: number;
  cpuMs: number;
  latencies: number[];
}

async function measureRound(run: Run, code: (index: number) => string): Promise<Round> {
  const cpuMs = (): number => processTree(process.pid).reduce((sum, one) => sum + one.cpuMs, 0);
  const timeOne = async (index: number): Promise<number> => {
    const sent = performance.now();
    assert((await run(code(index))).success);
    return performance.now() - sent;
  };
  const [cpuBefore, start] = [cpuMs(), performance.now()];
  const latencies = await pMap(Array(count).keys(), timeOne, { concurrency: lanes });
  const rate = (1000 * count) / (performance.now() - start);
  return { rate, cpuMs: (cpuMs() - cpuBefore) / count, latencies };
}
