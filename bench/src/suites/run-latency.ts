import assert from "node:assert";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createExecutor, type Executor, resolvePython } from "@pyvet/executor";
import { tempFolder } from "@pyvet/testkit";
import { measure, summarise, type Timing } from "../measure.js";
import type { Report } from "../report.js";
import { bubblewrap, inNewPython, startJupyter } from "../sandbox/peers.js";
import { snippet, snippets } from "../sandbox/snippets.js";

const rounds = 10 * snippets.length;
/** Long enough for a spare to be forked and warmed. */
const rest = () => sleep(70);

export default async function runLatency(): Promise<Report> {
  const { path: python } = await resolvePython();
  await using executor = await createExecutor();
  await using jupyter = startJupyter();
  await executor.warm();
  for (const code of snippets) await jupyter.run(code);

  const answers: unknown[] = [];
  const samples = { ours: [], jupyter: [], python: [], bubblewrap: [] } as Record<
    "ours" | "jupyter" | "python" | "bubblewrap",
    number[]
  >;
  const timed = async (name: keyof typeof samples, work: () => unknown): Promise<unknown> => {
    const start = performance.now();
    const result = await work();
    samples[name].push(performance.now() - start);
    return result;
  };
  for (const code of snippets) {
    answers.push(await timed("python", () => inNewPython(python, code)));
    await timed("bubblewrap", () => inNewPython(python, code, bubblewrap()));
  }
  for (let round = 0; round < rounds; round++) {
    const result = await timed("ours", async () => (await executor.run(snippet(round))).result);
    await rest();
    const theirs = await jupyter.run(snippet(round));
    samples.jupyter.push(theirs.ms);
    assert.deepEqual([result, theirs.result], Array(2).fill(answers[round % snippets.length]));
    await rest();
  }

  const [ours, kernel, fresh] = [samples.ours, samples.jupyter, samples.python].map(summarise) as [
    Timing,
    Timing,
    Timing,
  ];
  const [small, large] = [await afterLoad(executor, 1000), await afterLoad(executor, 1_000_000)];
  await using session = await executor.session();
  const cell = await measure(async (round) => assert((await session.run(snippet(round))).success), {
    rounds: 3 * snippets.length,
    before: rest,
  });
  const timesPython = { value: fresh.median / ours.median, unit: "×" };
  return {
    title: "A warm run",
    method: `${snippets.length} small pandas snippets, none of them the one that a spare is warmed with. pyvet is timed from the call of \`executor.run\` to its result, with a pause before each so that a spare is ready. The Jupyter kernel has run every snippet already, isolates nothing, and is timed by its own client; the two alternate. All answers are compared. The runs after \`load\` read one cell of the table, so their time is the overhead.`,
    timings: {
      pyvet: ours,
      "new python": fresh,
      "new python in bubblewrap": summarise(samples.bubblewrap),
      "warm Jupyter kernel": kernel,
      "pyvet, a session's cell": cell,
      "pyvet after load, 1,000 rows": small,
      "pyvet after load, 1,000,000 rows": large,
    },
    goals: [
      { name: "faster than a new python", ...timesPython, atLeast: 100 },
      { name: "faster than a new python, stretch goal", ...timesPython, atLeast: 150 },
      {
        name: "faster than a warm Jupyter kernel",
        value: kernel.median / ours.median,
        unit: "×",
        atLeast: 1.5,
      },
      {
        name: "overhead with 1,000,000 rows against 1,000",
        value: large.median / small.median,
        unit: "×",
        atMost: 2,
      },
    ],
  };
}

async function afterLoad(executor: Executor, rows: number): Promise<Timing> {
  using folder = tempFolder();
  const lines = Array.from({ length: rows }, (_, n) => `${n},${n / 8},${n % 97},${n * 0.37}\n`);
  writeFileSync(folder.file("table.csv"), `a,b,c,d\n${lines.join("")}`);
  await using loaded = await executor.load({ df: { path: folder.file("table.csv") } });
  const run = async () => assert.equal((await loaded.run("df['a'].iloc[-1]")).result, rows - 1);
  return await measure(run, { rounds: 40, before: () => sleep(120) });
}
