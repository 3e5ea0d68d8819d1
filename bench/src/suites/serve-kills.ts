import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { liveProcesses, processTree, type Service } from "@pyvet/testkit";
import pMap from "p-map";
import { summarise } from "../measure.js";
import type { Report } from "../report.js";
import { deploy } from "../serve/deployment.js";

interface Status {
  state: string;
  result?: { result: [number, string] };
}

const total = 5000;
const lanes = 32;
const killEvery = 200;
const patienceSeconds = 60;

// Each attempt gives another result, so one that replaced an earlier one would show.
const code = (index: number): string => `import uuid\nresult = [${index}, uuid.uuid4().hex]`;

export default async function serveKills(): Promise<Report> {
  await using deployment = await deploy(2);
  const { call, addWorker, services } = deployment;
  const workers = services.slice(-2);
  const firstSeen = new Map<string, Status>();
  const [latencies, killed] = [[] as number[], [] as number[]];
  let [kills, wrong, changed, over] = [0, 0, 0, false];

  async function killThroughout(): Promise<void> {
    while (!over) {
      if (firstSeen.size < (kills + 1) * killEvery) {
        await sleep(20);
        continue;
      }
      const victim = workers.shift() as Service;
      killed.push(...processTree(victim.pid).map(({ pid }) => pid));
      await victim.stop("SIGKILL");
      kills++;
      workers.push(await addWorker());
    }
  }

  async function submit(index: number): Promise<void> {
    const sent = performance.now();
    const { id } = await call<{ id: string }>("/v1/jobs/run", { code: code(index) });
    const status = await call<Status>(`/v1/jobs/${id}?wait=${patienceSeconds}`).catch(() => null);
    if (status?.state !== "done") return;
    latencies.push(performance.now() - sent);
    firstSeen.set(id, status);
    if (status.result?.result?.[0] !== index) wrong++;
  }

  const start = performance.now();
  const calling = pMap(Array(total).keys(), submit, { concurrency: lanes }).finally(() => {
    over = true;
  });
  const [end] = await Promise.all([calling.then(() => performance.now()), killThroughout()]);
  const seconds = (end - start) / 1000;
  for (const [id, status] of firstSeen) {
    if (!isDeepStrictEqual(await call(`/v1/jobs/${id}`), status)) changed++;
  }

  const again = services.flatMap((service) => service.output().match(/queued again/g) ?? []).length;
  const left = liveProcesses().filter(({ pid }) => killed.includes(pid)).length;
  return {
    title: "5,000 jobs, with workers killed throughout",
    method: `${lanes} callers each submit a job and wait for it. Of two workers, the older gets SIGKILL every ${killEvery} jobs, or as soon after as the other is ready, and is replaced. A job returns its own number and a random text, and is read again at the end: another text would be a second result. A job with no result within ${patienceSeconds} s counts as lost.`,
    timings: { "from submitting to the result": summarise(latencies) },
    facts: {
      "workers killed": kills,
      "jobs a second": Math.round(total / seconds),
      "the slowest job": `${(Math.max(...latencies) / 1000).toFixed(1)} s`,
    },
    goals: [
      { name: "lost or failed", value: total - firstSeen.size, unit: "", atMost: 0 },
      { name: "wrong, or with a second result", value: wrong + changed, unit: "", atMost: 0 },
      { name: "processes that killed workers left", value: left, unit: "", atMost: 0 },
      { name: "jobs that a kill interrupted", value: again, unit: "", atLeast: 10 },
    ],
  };
}
