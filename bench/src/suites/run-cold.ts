import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { resolvePython } from "@pyvet/executor";
import { tempFolder } from "@pyvet/testkit";
import { race, type Timing } from "../measure.js";
import type { Goal, Profile, Report } from "../report.js";
import { pyvetCommand } from "../sandbox/peers.js";

const rounds = 11;
/** The goal for a script that imports nothing is half of the 24 times that it once took. */
const mostTimes = { withTable: 1.5, bare: 12 };
const scripts = {
  "a group-by": `print(df.groupby("region")["units"].sum().max())`,
  "no table and no pandas": "print(sum(range(100)))",
  "a test and a chart": `from scipy import stats
import matplotlib.pyplot as plt
plt.scatter(df["units"], df["price"])
plt.savefig("chart.png")
print(round(stats.pearsonr(df["units"], df["price"])[0], 6))`,
};

export default async function runCold(): Promise<Report> {
  const { path: python } = await resolvePython();
  const rows = Array.from({ length: 1000 }, (_, n) => `${"nsew"[n % 4]},${n % 37},${n / 8}\n`);
  const timings: Record<string, Timing> = {};
  const goals: Goal[] = [];
  const profiles: Profile[] = [];
  for (const [name, script] of Object.entries(scripts)) {
    const hasTable = script.includes("df");
    const reading = hasTable ? `import pandas as pd\ndf = pd.read_csv("sales.csv")\n` : "";
    using folder = tempFolder({
      "sales.csv": `region,units,price\n${rows.join("")}`,
      "given.py": `${script}\n`,
      "plain.py": `${reading}${script}\n`,
    });
    const output = (program: string, ...args: string[]): string =>
      execFileSync(program, args, { cwd: folder.path, encoding: "utf8" });
    const command = [
      pyvetCommand,
      "run",
      "given.py",
      ...(hasTable ? ["--data", "df=sales.csv"] : []),
    ];
    const printed = output(python, "plain.py");
    const { run, plain } = await race(
      {
        run: () => {
          const { stdout } = JSON.parse(output(process.execPath, ...command, "--format", "json"));
          assert.equal(stdout, printed);
        },
        plain: () => output(python, "plain.py"),
      },
      rounds,
    );
    timings[`${name}: pyvet run`] = run;
    timings[`${name}: python`] = plain;
    const atMost = hasTable ? mostTimes.withTable : mostTimes.bare;
    goals.push({ name, value: run.median / plain.median, unit: "× python", atMost });
    if (!hasTable) profiles.push(await profileStart(name, command, folder.path));
  }
  return {
    title: "`pyvet run` from a cold start",
    method: `The whole command, with its check, against plain \`python\` on the same script and 1,000-row table. The two alternate ${rounds} times, after one round that fills the caches on disk. Their output is compared. pyvet starts Python first, and loads its own modules and rules while Python imports pandas. A script that imports nothing hides none of that, and Node alone starts more slowly than Python, so its goal is a larger ratio.`,
    timings,
    goals,
    profiles,
  };
}

/** Times four starts of Node, each of which does more of the command than the one before. */
async function profileStart(name: string, command: string[], cwd: string): Promise<Profile> {
  const node = (args: string[]) => () => execFileSync(process.execPath, args, { cwd });
  const { bare, help, unchecked, whole } = await race(
    {
      bare: node(["-e", "0"]),
      help: node([pyvetCommand, "run", "--help"]),
      unchecked: node([...command, "--no-check"]),
      whole: node(command),
    },
    rounds,
  );
  const between = (less: Timing, more: Timing): number => Math.max(0, more.median - less.median);
  return {
    name,
    phases: {
      "starting Node": bare.median,
      "reading the command line": between(bare, help),
      "loading pyvet and its rules, starting the sandbox, and the run": between(help, unchecked),
      "the check": between(unchecked, whole),
    },
    remedy:
      "Most of the time is Node finding, reading and compiling some 100 modules, and running their code for the first time. Python starts meanwhile. Closing the gap would take one bundle of all pyvet's packages with a snapshot of V8's heap, or a process that stays running, as `pyvet serve` does.",
  };
}
