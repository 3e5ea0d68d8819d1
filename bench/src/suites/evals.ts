import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { devProgram, tempFolder } from "@pyvet/testkit";
import { digitSumProject } from "../evals/digit-sums.js";
import { race } from "../measure.js";
import type { Report } from "../report.js";
import { pyvetCommand } from "../sandbox/peers.js";

const rounds = 5;

export default async function evals(): Promise<Report> {
  using folder = tempFolder(digitSumProject(1000));
  const python = devProgram("vowel");
  const command =
    (proof: RegExp, program: string, ...args: string[]) =>
    () =>
      assert.match(
        execFileSync(program, args, { cwd: folder.path, encoding: "utf8", stdio: "pipe" }),
        proof,
      );
  const ours = [pyvetCommand, "eval", "evals.yml", "--python", python];
  const timings = await race(
    {
      "pyvet eval": command(/1000 of 1000/, process.execPath, ...ours),
      vowel: command(/passed/i, devProgram("vowel", "vowel"), "evals.yml", "--ci", "--quiet"),
      pytest: command(/1000 passed/, python, "-m", "pytest", "-q", "--disable-plugin-autoload"),
    },
    rounds,
  );
  return {
    title: "1,000 eval cases",
    method: `Each whole command, from a cold start, on one function with 1,000 cases and three checks on each. pyvet runs them in its sandbox; vowel 0.4.0 (\`--quiet\`) and pytest (one parametrised test, no plugins) run them in process, on the same Python. They alternate ${rounds} times, after one round that fills the caches on disk.`,
    timings,
    goals: (["vowel", "pytest"] as const).map((peer) => ({
      name: `pyvet eval against ${peer}`,
      value: timings["pyvet eval"].median / timings[peer].median,
      unit: `× ${peer}`,
      atMost: 1,
    })),
  };
}
