import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { resolvePython } from "@pyvet/executor";
import { repositoryRoot, tempFolder } from "@pyvet/testkit";
import { summarise, type Timing } from "../measure.js";
import type { Goal, Report } from "../report.js";

const rounds = 9;
const scripts = {
  "a group-by": `print(df.groupby("region")["units"].sum().max())`,
  "a test and a chart": `from scipy import stats
import matplotlib.pyplot as plt
plt.scatter(df["units"], df["price"])
plt.savefig("chart.png")
print(round(stats.pearsonr(df["units"], df["price"])[0], 6))`,
};

export default async function runCold(): Promise<Report> {
  const { path: python } = await resolvePython();
  const pyvet = join(repositoryRoot, "packages", "pyvet", "bin", "pyvet.js");
  const rows = Array.from({ length: 1000 }, (_, n) => `${"nsew"[n % 4]},${n % 37},${n / 8}\n`);
  const timings: Record<string, Timing> = {};
  const goals: Goal[] = [];
  for (const [name, script] of Object.entries(scripts)) {
    using folder = tempFolder({
      "sales.csv": `region,units,price\n${rows.join("")}`,
      "given.py": `${script}\n`,
      "plain.py": `import pandas as pd\ndf = pd.read_csv("sales.csv")\n${script}\n`,
    });
    const time = (samples: number[], program: string, ...args: string[]): string => {
      const start = performance.now();
      const printed = execFileSync(program, args, { cwd: folder.path, encoding: "utf8" });
      samples.push(performance.now() - start);
      return printed;
    };
    const [ours, theirs]: [number[], number[]] = [[], []];
    const command = [pyvet, "run", "given.py", "--data", "df=sales.csv", "--format", "json"];
    for (let round = 0; round <= rounds; round++) {
      const { stdout } = JSON.parse(time(ours, process.execPath, ...command));
      assert.equal(stdout, time(theirs, python, "plain.py"));
    }
    const [run, plain] = [summarise(ours.slice(1)), summarise(theirs.slice(1))];
    timings[`${name}: pyvet run`] = run;
    timings[`${name}: python`] = plain;
    goals.push({ name, value: run.median / plain.median, unit: "× python", atMost: 1.5 });
  }
  return {
    title: "`pyvet run` from a cold start",
    method: `The whole command, with its check, against plain \`python\` on the same script and 1,000-row table. The two alternate ${rounds} times, after one round that fills the caches on disk. Their output is compared.`,
    timings,
    goals,
  };
}
