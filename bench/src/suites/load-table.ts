import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { createExecutor, resolvePython } from "@pyvet/executor";
import { repositoryRoot, tempFolder } from "@pyvet/testkit";
import { summarise, type Timing } from "../measure.js";
import type { Goal, Report } from "../report.js";

const rounds = 7;
const tables = {
  numbers: "four numeric columns",
  orders: "numbers, days, quoted text and ids with leading zeros",
  events: "numbers, text and a million different timestamps",
};

export default async function loadTable(): Promise<Report> {
  const { path: python } = await resolvePython();
  const script = join(repositoryRoot, "bench", "python", "load_table.py");
  using folder = tempFolder();
  execFileSync(python, [script, "write", folder.path]);
  await using executor = await createExecutor();
  await executor.warm();

  const timings: Record<string, Timing> = {};
  const goals: Goal[] = [];
  for (const [name, content] of Object.entries(tables)) {
    const path = folder.file(`${name}.csv`);
    const [ours, theirs]: [number[], number[]] = [[], []];
    for (let round = 0; round < rounds; round++) {
      const start = performance.now();
      const loaded = await executor.load({ df: { path } });
      ours.push(performance.now() - start);
      assert.equal((await loaded.run("len(df)")).result, 1_000_000);
      await loaded.close();
      theirs.push(Number(execFileSync(python, [script, "read", path], { encoding: "utf8" })));
    }
    const [load, readCsv] = [summarise(ours), summarise(theirs)];
    timings[`${name}: load`] = load;
    timings[`${name}: pandas.read_csv`] = readCsv;
    const value = load.median / readCsv.median;
    goals.push({ name: `${name} (${content})`, value, unit: "× read_csv", atMost: 1.2 });
  }
  return {
    title: "Loading 1,000,000 rows of CSV",
    method: `\`executor.load\` on a warm executor, from the call until the table is ready in the sandbox, against a bare \`pandas.read_csv(path)\` timed inside a Python that has already imported pandas. The two alternate, ${rounds} times each. pyvet also parses the dates and keeps leading zeros, which that call does not.`,
    timings,
    goals,
  };
}
