import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { devProgram, runPyvet, tempFolder } from "@pyvet/testkit";
import { humanEvalSolutions } from "../corpus/model-written.js";
import { summarise } from "../measure.js";
import type { Report } from "../report.js";

const functions = Number(process.env.PYVET_BENCH_FUNCTIONS ?? 30);
const rounds = Number(process.env.PYVET_BENCH_ROUNDS ?? 3);

interface Round {
  ms: number;
  total: number;
  killed: number;
  timedOut: number;
}

async function withPyvet(cwd: string, python: string): Promise<Round> {
  const args = ["eval", "spec.yml", "--mutate", "--python", python, "--format", "json"];
  const start = performance.now();
  const { status, stdout, stderr } = await runPyvet(args, { cwd });
  const ms = performance.now() - start;
  if (status !== 0) throw new Error(`pyvet eval failed: ${stderr}`);
  return { ...JSON.parse(stdout).summary.mutation, ms };
}

function withMutmut(cwd: string): Round & { ownRate: number } {
  const mutmut = (...args: string[]): string =>
    execFileSync(devProgram("bench-mutmut", "mutmut"), args, {
      cwd,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
  rmSync(`${cwd}/mutants`, { recursive: true, force: true });
  const start = performance.now();
  const log = mutmut("run");
  const ms = performance.now() - start;
  const fates = mutmut("results", "--all", "true").match(/(?<=__mutmut_\d+: ).*/g) ?? [];
  if (fates.length === 0 || fates.some((fate) => /no tests|not checked/.test(fate))) {
    throw new Error(`mutmut did not try every mutant:\n${log.slice(-2000)}`);
  }
  const killed = fates.filter((fate) => fate !== "survived").length;
  return {
    ms,
    total: fates.length,
    killed,
    timedOut: fates.filter((fate) => fate === "timeout").length,
    ownRate: Number(/([\d.]+) mutations\/second/.exec(log)?.[1]),
  };
}

export default async function mutants(): Promise<Report> {
  const python = devProgram("bench-mutmut");
  using project = tempFolder();
  const writer = fileURLToPath(new URL("../../python/mutation_project.py", import.meta.url));
  const input = JSON.stringify(humanEvalSolutions());
  execFileSync(python, [writer, String(functions)], { cwd: project.path, input });

  const ours: Round[] = [];
  const theirs: ReturnType<typeof withMutmut>[] = [];
  for (let round = 0; round < rounds; round++) {
    ours.push(await withPyvet(project.path, python));
    theirs.push(withMutmut(project.path));
  }
  const rate = (all: Round[]): number =>
    summarise(all.map(({ total, ms }) => (1000 * total) / ms)).median;
  const tally = ([first]: Round[]): string =>
    `${first?.killed} of ${first?.total}, ${first?.timedOut} by the time limit`;
  const ownRate = summarise(theirs.map((one) => one.ownRate)).median;
  return {
    title: "Mutation testing",
    method: `\`pyvet eval --mutate\` and \`mutmut run\` get the same ${functions} HumanEval functions (Chen et al., 2021), the same cases, the same Python and all cores. Each makes its own mutants, so the measure is mutants a second over the whole command, from a clean folder, as the median of ${rounds} alternating runs. Functions with a \`while\` are left out: mutmut waits 15 s for a mutant that loops, which would decide the result.`,
    goals: [
      {
        name: "Mutants a second, against mutmut",
        value: rate(ours) / rate(theirs),
        unit: "×",
        atLeast: 3,
      },
    ],
    timings: {
      pyvet: summarise(ours.map(({ ms }) => ms)),
      mutmut: summarise(theirs.map(({ ms }) => ms)),
    },
    facts: {
      "pyvet: mutants a second": rate(ours).toFixed(1),
      "mutmut: mutants a second": rate(theirs).toFixed(1),
      "mutmut: its own figure, which leaves out its set-up": ownRate.toFixed(1),
      "pyvet: killed": tally(ours),
      "mutmut: killed": tally(theirs),
    },
  };
}
