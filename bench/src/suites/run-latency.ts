import assert from "node:assert";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { resolvePython } from "@pyvet/executor";
import { tempFolder } from "@pyvet/testkit";
import type { Pyvet, Workspace } from "pyvet";
import { measure, summarise, type Timing, takeTurns } from "../measure.js";
import type { Profile, Report } from "../report.js";
import { bubblewrap, inNewPython, type Jupyter, startJupyter } from "../sandbox/peers.js";
import { snippet, snippets, warmPyvet, warmUpRuns } from "../sandbox/snippets.js";

const passes = 11;
/** Long enough for a spare to be forked and warmed. */
const rest = () => sleep(100);
const median = (samples: number[]): number => summarise(samples).median;
const profileRounds = 2 * snippets.length;
const runRemedy =
  "The snippet's own time is a floor, which the kernel pays too, and it takes much of what the goal allows. The rest has no hot spot: after a pause, every step runs on cold processor caches, and the check takes several times as long as in a loop. A spare that took its request straight from Node would save under a tenth, since the warden's relay takes no more. Sending the code while it is being checked would gain as little, and would hand refused code to Python. Closing the gap would take a warden, a child's set-up and a checker in native code, so a compiled part for each platform.";
const cellRemedy =
  "An idle session copies ahead the pages that its way back shares, so what is left is what a fresh run pays too, and a little more: waking the stopped process, a check with the session's variables, and a look at its memory. A cell with no pause before it still waits for the fork, and takes its faults.";

export default async function runLatency(): Promise<Report> {
  const { path: python } = await resolvePython();
  await using pyvet = await warmPyvet();
  await using jupyter = startJupyter();
  await using session = await pyvet.session();
  for (const code of snippets) {
    await jupyter.run(code);
    await session.run(code);
  }

  const samples = { ours: [], cell: [], jupyter: [], python: [], bubblewrap: [] } as Record<
    "ours" | "cell" | "jupyter" | "python" | "bubblewrap",
    number[]
  >;
  const timed = async (name: keyof typeof samples, work: () => unknown): Promise<unknown> => {
    const start = performance.now();
    const result = await work();
    samples[name].push(performance.now() - start);
    return result;
  };
  for (let pass = 0; pass < passes; pass++) {
    const answer = await timed("python", () => inNewPython(python, snippet(pass)));
    await timed("bubblewrap", () => inNewPython(python, snippet(pass), bubblewrap()));
    for (const code of snippets) {
      await rest();
      const result = await timed("ours", async () => (await pyvet.run(code)).result);
      await rest();
      const inCell = await timed("cell", async () => (await session.run(code)).result);
      await rest();
      const theirs = await jupyter.run(code);
      samples.jupyter.push(theirs.ms);
      assert.deepEqual([result, inCell], [theirs.result, theirs.result]);
      if (code === snippet(pass)) assert.deepEqual(result, answer);
    }
  }

  const [inRun, inCell] = [await phasesOf(pyvet), await phasesOf(session)];
  const inKernel = await timeInKernel(jupyter);
  const [small, large] = [await afterLoad(pyvet, 1000), await afterLoad(pyvet, 1_000_000)];
  const backToBack = await measure(
    async (round) => assert((await session.run(snippet(round))).success),
    { rounds: profileRounds },
  );
  const fasterThan = (peer: number[]) => ({
    value: median(peer) / median(samples.ours),
    unit: "×",
  });
  return {
    title: "A warm run",
    method: `${snippets.length} small pandas snippets, none of them code that a spare is warmed with. pyvet is timed from the call of \`pyvet.run\` to its result, check included, with a pause before each so that a spare is ready; it has made ${warmUpRuns} runs of other code before. The Jupyter kernel has run every snippet already, isolates nothing, and is timed by its own client. All take turns, and their answers are compared. A session's cell takes its turn among them, and the session too has run every snippet already. Its checkpoint is forked after the result is returned, so in the pause; a cell with no pause before it waits for that. The runs after \`load\` read one cell of the table, so their time is the overhead.`,
    timings: {
      pyvet: summarise(samples.ours),
      "new python": summarise(samples.python),
      "new python in bubblewrap": summarise(samples.bubblewrap),
      "warm Jupyter kernel": summarise(samples.jupyter),
      "pyvet, a session's cell": summarise(samples.cell),
      "pyvet, a session's cell with no pause before it": backToBack,
      "pyvet after load, 1,000 rows": small,
      "pyvet after load, 1,000,000 rows": large,
    },
    facts: {
      "the snippet alone, in a spare": `${inRun.own.toFixed(2)} ms, ${inRun.faults} page faults`,
      "the snippet alone, in a session": `${inCell.own.toFixed(2)} ms, ${inCell.faults} page faults`,
      "the snippet alone, in the Jupyter kernel": `${inKernel.toFixed(2)} ms`,
    },
    goals: [
      { name: "faster than a new python", ...fasterThan(samples.python), atLeast: 150 },
      { name: "faster than a warm Jupyter kernel", ...fasterThan(samples.jupyter), atLeast: 1.5 },
      {
        name: "a session's cell, faster than a warm Jupyter kernel",
        value: median(samples.jupyter) / median(samples.cell),
        unit: "×",
        atLeast: 1.5,
      },
      {
        name: "a session's cell, against a fresh run's time",
        value: median(samples.cell) / median(samples.ours),
        unit: "×",
        atMost: 1.3,
      },
      {
        name: "overhead with 1,000,000 rows against 1,000",
        value: large.median / small.median,
        unit: "×",
        atMost: 2,
      },
    ],
    profiles: [
      profileOf("a warm run", inRun, runRemedy),
      profileOf("a session's cell", inCell, cellRemedy),
    ],
  };
}

const look = "[time.perf_counter() * 1000, resource.getrusage(0).ru_minflt]";

/** The code between two looks at its own clock and page faults. */
function watched(code: string): string {
  return `import resource, time\nbefore = ${look}\n${code}\nresult = [b - a for a, b in zip(before, ${look})]`;
}

type Phases = Record<"check" | "trip" | "own" | "faults", number>;

async function phasesOf(runner: Pick<Workspace, "run">): Promise<Phases> {
  const rows: Phases[] = [];
  for (let round = 0; round < profileRounds; round++) {
    const code = snippet(round);
    await rest();
    const start = performance.now();
    const { durationMs } = await runner.run(code);
    const total = performance.now() - start;
    await rest();
    const { result } = await runner.run(watched(code), { check: false });
    const [own, faults] = result as [number, number];
    // A session lists its variables ahead of the check only while its cells are being checked.
    await runner.run("pass");
    rows.push({ check: total - durationMs, trip: durationMs - own, own, faults });
  }
  const of = (key: keyof Phases): number => median(rows.map((row) => row[key]));
  return { check: of("check"), trip: of("trip"), own: of("own"), faults: of("faults") };
}

async function timeInKernel(jupyter: Jupyter): Promise<number> {
  const time = async (round: number) =>
    ((await jupyter.run(watched(snippet(round)))).result as [number])[0];
  return (await takeTurns({ time }, { rounds: profileRounds, before: rest })).time.median;
}

function profileOf(name: string, { own, check, trip }: Phases, remedy: string): Profile {
  const phases = {
    "the snippet itself": own,
    "the check": check,
    "the trip through the warden, limits, compiling and encoding": trip,
  };
  return { name, phases, remedy };
}

async function afterLoad(pyvet: Pyvet, rows: number): Promise<Timing> {
  using folder = tempFolder();
  const lines = Array.from({ length: rows }, (_, n) => `${n},${n / 8},${n % 97},${n * 0.37}\n`);
  writeFileSync(folder.file("table.csv"), `a,b,c,d\n${lines.join("")}`);
  await using loaded = await pyvet.load({ df: { path: folder.file("table.csv") } });
  const run = async () => assert.equal((await loaded.run("df['a'].iloc[-1]")).result, rows - 1);
  return await measure(run, { rounds: 30, before: () => sleep(150) });
}
