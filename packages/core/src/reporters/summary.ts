import type { Diagnostic, Severity } from "../diagnostic.js";
import type { CheckReport } from "./finding.js";
import { printable } from "./printable.js";

const nouns = { error: "error", warning: "warning", info: "note" };

/** The line that ends the text format, for a caller that prints each finding itself. */
export function formatSummary(
  findings: readonly Pick<Diagnostic, "severity" | "fixable" | "fixSafety">[],
  { files, fixed, baselined }: Pick<CheckReport, "files" | "fixed" | "baselined">,
): string {
  const counts = { error: 0, warning: 0, info: 0, safe: 0, unsafe: 0 };
  for (const { severity, fixable, fixSafety } of findings) {
    counts[severity]++;
    if (fixable) counts.safe++;
    if (fixSafety === "unsafe") counts.unsafe++;
  }
  const { safe, unsafe } = counts;
  const found = (Object.keys(nouns) as Severity[])
    .filter((severity) => counts[severity] > 0)
    .map((severity) => count(counts[severity], nouns[severity]));
  const sentences = [
    `Checked ${count(files, "file")}: ${found.join(", ") || "no problems"}.`,
    fixed && `Fixed ${fixed}.`,
    baselined && `The baseline hides ${baselined}.`,
    // Only --fix reads the other files, which may show a fix to be unsafe.
    safe && fixed === undefined && `--fix would fix up to ${safe}.`,
    unsafe && `--fix --unsafe-fixes would fix ${unsafe}${safe ? " more" : ""}.`,
  ];
  return `${sentences.filter(Boolean).join(" ")}\n`;
}

/** A line for each rule with its number of notes, the most first. `rules` has each note's rule. */
export function formatNoteCounts(rules: readonly string[]): string {
  if (rules.length === 0) return "";
  const counts = new Map<string, number>();
  for (const rule of rules) counts.set(rule, (counts.get(rule) ?? 0) + 1);
  const lines = [...counts]
    .sort(([a, many], [b, more]) => more - many || (a < b ? -1 : 1))
    .map(([rule, number]) => `${String(number).padStart(6)}  ${printable(rule)}\n`);
  return `Notes, which --notes shows in full:\n${lines.join("")}\n`;
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
