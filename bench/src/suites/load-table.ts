import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { createExecutor, resolvePython } from "@pyvet/executor";
import { tempFolder } from "@pyvet/testkit";
import { type Timing, takeTurns } from "../measure.js";
import type { Goal, Profile, Report } from "../report.js";
import { peerScript } from "../sandbox/peers.js";

const rounds = 9;
const goal = 1;
const remedy =
  "pandas already reads on every core, so the scan and the dates, which the peer leaves out, add to its time. Only a quicker parser that made dates and kept zeros in its one pass would close the gap. pandas' `parse_dates` turns its parallel reading off. pyarrow's reader takes as much processor time as that of pandas 3.1 or more, even when it is given each column's type, and it would need the same scan.";
const tables = {
  numbers: "four numeric columns",
  orders: "numbers, days, quoted text and ids with leading zeros",
  events: "numbers, text and a million different timestamps",
};

export default async function loadTable(): Promise<Report> {
  const { path: python } = await resolvePython();
  const script = (...args: string[]): string =>
    execFileSync(python, [peerScript("load_table.py"), ...args], { encoding: "utf8" });
  using folder = tempFolder({ "tiny.csv": "a,b\n1,2\n" });
  script("write", folder.path);
  await using executor = await createExecutor();
  await executor.warm();
  const timeLoad = async (path: string, rows: number): Promise<number> => {
    const start = performance.now();
    await using loaded = await executor.load({ df: { path } });
    const ms = performance.now() - start;
    assert.equal((await loaded.run("len(df)")).result, rows);
    return ms;
  };

  const timings: Record<string, Timing> = {};
  const goals: Goal[] = [];
  const profiles: Profile[] = [];
  for (const [name, content] of Object.entries(tables)) {
    const path = folder.file(`${name}.csv`);
    const { load, tiny, readCsv } = await takeTurns(
      {
        tiny: () => timeLoad(folder.file("tiny.csv"), 1),
        load: () => timeLoad(path, 1_000_000),
        readCsv: () => Number(script("read", path)),
      },
      { rounds, before: () => sleep(50) },
    );
    timings[`${name}: load`] = load;
    timings[`${name}: pandas.read_csv`] = readCsv;
    const value = load.median / readCsv.median;
    goals.push({ name: `${name} (${content})`, value, unit: "× read_csv", atMost: goal });
    if (value <= goal) continue;
    const { parse, dates, rest } = JSON.parse(script("profile", path));
    const phases = {
      "`read_csv`, beside a scan for leading zeros and NUL bytes": parse,
      "parsing dates": dates,
      "the header, and looks at the text columns": rest,
      "confining a spare process and describing the table, as for one row": tiny.median,
    };
    profiles.push({ name: `loading ${name}`, phases, remedy });
  }
  return {
    title: "Loading 1,000,000 rows of CSV",
    method: `\`executor.load\` on a warm executor, from the call until the table is ready in the sandbox, against a bare \`pandas.read_csv(path)\` timed inside a Python that has already imported pandas and read two rows. The two alternate, ${rounds} times each. pyvet also parses the dates and keeps leading zeros, which that call does not. From its second load on, an executor keeps a spare process for the next.`,
    timings,
    goals,
    profiles,
  };
}
