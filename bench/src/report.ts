import type { Timing } from "./measure.js";

/** What a benchmark found. Each file in `suites/` has a default export that returns one. */
export interface Report {
  title: string;
  /** How it was measured, in a few sentences. */
  method: string;
  /** pyvet and its peers, from the same run. */
  timings?: Record<string, Timing>;
  /** Counts and other figures that have no goal. */
  facts?: Record<string, string | number>;
  goals: Goal[];
}

export type Goal = { name: string; value: number; unit: string } & (
  | { atLeast: number }
  | { atMost: number }
);

export function formatReport({ title, method, timings = {}, facts = {}, goals }: Report): string {
  const times = Object.entries(timings).map(([name, { median, p99 }]) => [
    name,
    `${round(median)} ms`,
    `${round(p99)} ms`,
  ]);
  const figures = Object.entries(facts).map(([name, value]) => [name, String(value)]);
  const tables = [
    table(["goal", "target", "measured", "verdict"], goals.map(goalRow)),
    table(["work", "median", "p99"], times),
    table(["figure", "value"], figures),
  ];
  return [`## ${title}`, method, ...tables.filter(Boolean)].join("\n\n");
}

function goalRow(goal: Goal): string[] {
  const [target, met] =
    "atLeast" in goal
      ? [`at least ${goal.atLeast}`, goal.value >= goal.atLeast]
      : [`at most ${goal.atMost}`, goal.value <= goal.atMost];
  return [goal.name, target + goal.unit, round(goal.value) + goal.unit, met ? "met" : "**missed**"];
}

function table(header: string[], rows: string[][]): string {
  if (rows.length === 0) return "";
  return [header, header.map(() => "---"), ...rows]
    .map((row) => `| ${row.join(" | ")} |`)
    .join("\n");
}

function round(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: value >= 99 ? 4 : 3 });
}
