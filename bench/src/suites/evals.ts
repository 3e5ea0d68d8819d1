import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { devProgram, repositoryRoot, tempFolder } from "@pyvet/testkit";
import { summarise, type Timing } from "../measure.js";
import type { Report } from "../report.js";

const rounds = 5;
const numbers = Array.from({ length: 1000 }, (_, n) => n);
const digitSum = (n: number): number => [...String(n)].reduce((sum, d) => sum + Number(d), 0);

const files = {
  "digits.py": "def digit_sum(n):\n    return sum(map(int, str(n)))\n",
  "evals.yml": `digits.digit_sum:
  evals:
    Whole: { type: int }
    Small: { assertion: "output <= input" }
  dataset:
${numbers.map((n) => `    - case: { input: ${n}, expected: ${digitSum(n)} }`).join("\n")}
`,
  "test_digits.py": `import pytest
from digits import digit_sum

@pytest.mark.parametrize("n, expected", ${JSON.stringify(numbers.map((n) => [n, digitSum(n)]))})
def test_digit_sum(n, expected):
    output = digit_sum(n)
    assert output == expected and isinstance(output, int) and output <= n
`,
};

export default async function evals(): Promise<Report> {
  using folder = tempFolder(files);
  const pyvet = join(repositoryRoot, "packages", "pyvet", "bin", "pyvet.js");
  const python = devProgram("vowel");
  const commands: [name: string, program: string, args: string[], proof: RegExp][] = [
    [
      "pyvet eval",
      process.execPath,
      [pyvet, "eval", "evals.yml", "--python", python],
      /1000 of 1000/,
    ],
    ["vowel", devProgram("vowel", "vowel"), ["evals.yml", "--ci", "--quiet"], /passed/i],
    ["pytest", python, ["-m", "pytest", "-q", "--disable-plugin-autoload"], /1000 passed/],
  ];
  const samples = commands.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [at, [, program, args, proof]] of commands.entries()) {
      const start = performance.now();
      const printed = execFileSync(program, args, {
        cwd: folder.path,
        encoding: "utf8",
        stdio: "pipe",
      });
      if (round > 0) samples[at]?.push(performance.now() - start);
      assert.match(printed, proof);
    }
  }
  const timings: Record<string, Timing> = Object.fromEntries(
    commands.map(([name], at) => [name, summarise(samples[at] ?? [])]),
  );
  const median = (name: string): number => timings[name]?.median ?? Number.NaN;
  return {
    title: "1,000 eval cases",
    method: `Each whole command, from a cold start, on one function with 1,000 cases and three checks on each. pyvet runs them in its sandbox; vowel 0.4.0 (\`--quiet\`) and pytest (one parametrised test, no plugins) run them in process, on the same Python. They alternate ${rounds} times, after one round that fills the caches on disk.`,
    timings,
    goals: ["vowel", "pytest"].map((peer) => ({
      name: `pyvet eval against ${peer}`,
      value: median("pyvet eval") / median(peer),
      unit: `× ${peer}`,
      atMost: 1,
    })),
  };
}
