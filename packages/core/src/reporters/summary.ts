import type { Diagnostic, Severity } from "../diagnostic.js";
import type { CheckReport } from "./finding.js";

/** How many findings have each severity, and how many a safe or an unsafe fix. */
export type Counts = Record<Severity | "safe" | "unsafe", number>;

const nouns = { error: "error", warning: "warning", info: "note" };

const none = (): Counts => ({ error: 0, warning: 0, info: 0, safe: 0, unsafe: 0 });

/** Counts findings for a summary. */
export function countFindings(findings: readonly Diagnostic[]): Counts {
  const counts = none();
  for (const { severity, fixable, fixSafety } of findings) {
    counts[severity]++;
    if (fixable) counts.safe++;
    if (fixSafety === "unsafe") counts.unsafe++;
  }
  return counts;
}

/** The counts of several files together. */
export function sumCounts(parts: readonly Counts[]): Counts {
  const sum = none();
  for (const name of Object.keys(sum) as (keyof Counts)[]) {
    for (const part of parts) sum[name] += part[name];
  }
  return sum;
}

/** The line that ends the text format. */
export function formatSummary(
  counts: Counts,
  { files, fixed, baselined }: Pick<CheckReport, "files" | "fixed" | "baselined">,
): string {
  const { safe, unsafe } = counts;
  const found = (Object.keys(nouns) as Severity[])
    .filter((severity) => counts[severity] > 0)
    .map((severity) => count(counts[severity], nouns[severity]));
  const sentences = [
    `Checked ${count(files, "file")}: ${found.join(", ") || "no problems"}.`,
    fixed && `Fixed ${fixed}.`,
    baselined && `The baseline hides ${baselined}.`,
    safe && fixed === undefined && `--fix would fix ${safe}.`,
    unsafe && `--fix --unsafe-fixes would fix ${unsafe}${safe ? " more" : ""}.`,
  ];
  return `${sentences.filter(Boolean).join(" ")}\n`;
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
