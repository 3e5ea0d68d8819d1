import { setTimeout as sleep } from "node:timers/promises";
import { createExecutor, resolvePython } from "@pyvet/executor";
import { summarise } from "../measure.js";
import type { Report } from "../report.js";
import { inNewPython } from "../sandbox/peers.js";

/** From inside: milliseconds in all, of user time and of system time; and page faults. */
type Cost = [ms: number, user: number, system: number, faults: number];

const rounds = 21;
const goal = 105;
const remedy =
  "More page faults than plain Python's are copies of the fork server's pages, or come from Arrow's use of the system allocator; time off the processor is the warden's look every 20 ms, or other load. A cgroup that held every total would make those looks unnecessary.";
const heavy = `import resource, time, numpy as np, pandas as pd
def look():
    used = resource.getrusage(resource.RUSAGE_SELF)
    return time.perf_counter() * 1000, used.ru_utime * 1000, used.ru_stime * 1000, used.ru_minflt
before = look()
random = np.random.default_rng(1)
df = pd.DataFrame({"key": random.integers(0, 50_000, 2_000_000), "x": random.random(2_000_000)})
totals = df.groupby("key")["x"].agg(["mean", "std", "median"])
df.merge(totals, on="key").sort_values("x")["key"].head(300_000).astype(str).str.len().sum()
sum(x * x for x in df["x"].tolist())
result = [b - a for a, b in zip(before, look())]`;

export default async function runHeavy(): Promise<Report> {
  const { path: python } = await resolvePython();
  await using executor = await createExecutor();
  await executor.warm();
  const pairs: { sandbox: Cost; plain: Cost }[] = [];
  for (let round = 0; round < rounds; round++) {
    // What the one before leaves to do, such as ending or warming a spare, falls on neither.
    await sleep(200);
    const sandbox = (await executor.run(heavy)).result as Cost;
    await sleep(200);
    pairs.push({ sandbox, plain: inNewPython(python, heavy) as Cost });
  }
  const of = (side: "sandbox" | "plain", at: 0 | 1 | 2 | 3) =>
    summarise(pairs.map((pair) => pair[side][at]));
  const parts = (side: "sandbox" | "plain"): string => {
    const [user, system, faults] = ([1, 2, 3] as const).map((at) =>
      Math.round(of(side, at).median).toLocaleString("en-US"),
    );
    return `${user} ms of user time, ${system} ms of system time, ${faults} page faults`;
  };
  const ratio = summarise(pairs.map(({ sandbox, plain }) => sandbox[0] / plain[0])).median;
  const idle = pairs.map(({ sandbox: [ms, user, system] }) => Math.max(0, ms - user - system));
  const phases = {
    "user time": of("sandbox", 1).median,
    "system time, mostly page faults": of("sandbox", 2).median,
    "off the processor": summarise(idle).median,
  };
  return {
    title: "Heavy work",
    method: `Code that groups, joins and sorts 2,000,000 rows is timed from inside, after its imports, in the sandbox and in a new \`python\`. The two alternate ${rounds} times, and the figure is the median of the pairs' ratios.`,
    timings: { "in the sandbox": of("sandbox", 0), "in plain Python": of("plain", 0) },
    facts: { "in the sandbox": parts("sandbox"), "in plain Python": parts("plain") },
    goals: [{ name: "time against plain Python", value: 100 * ratio, unit: "%", atMost: goal }],
    profiles: 100 * ratio > goal ? [{ name: "heavy work in the sandbox", phases, remedy }] : [],
  };
}
