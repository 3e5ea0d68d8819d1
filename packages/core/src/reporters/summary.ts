import type { Diagnostic, Severity } from "../diagnostic.js";
import type { CheckReport } from "./finding.js";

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
    safe && fixed === undefined && `--fix would fix ${safe}.`,
    unsafe && `--fix --unsafe-fixes would fix ${unsafe}${safe ? " more" : ""}.`,
  ];
  return `${sentences.filter(Boolean).join(" ")}\n`;
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
