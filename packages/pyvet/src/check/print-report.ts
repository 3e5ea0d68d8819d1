import { createRequire } from "node:module";
import type { RuleInfo } from "@pyvet/core";
import {
  type CheckReport,
  formatGithub,
  formatJson,
  formatSarif,
  formatText,
  printable,
} from "@pyvet/core/reporters";

export const formats = ["text", "json", "sarif", "github"] as const;

export type Format = (typeof formats)[number];

interface Extras {
  readonly format: Format;
  readonly rules: readonly RuleInfo[];
  readonly diff?: Buffer | undefined;
  /** Standard input, fixed. */
  readonly code?: Buffer | undefined;
}

/** A diff or fixed code has stdout to itself, except in JSON, which holds it. */
export function printReport(report: CheckReport, { format, rules, diff, code }: Extras): void {
  const { stdout } = process;
  if (format === "json") {
    stdout.write(formatJson({ ...report, ...{ diff: diff?.toString(), code: code?.toString() } }));
  } else if (format === "sarif") {
    const { version } = createRequire(import.meta.url)("../package.json");
    stdout.write(formatSarif(report, { version, rules }));
  } else if (format === "github") {
    stdout.write(formatGithub(report));
  } else {
    const product =
      code ?? (stdout.isTTY ? diff?.toString().split(/\r?\n/).map(printable).join("\n") : diff);
    if (product !== undefined) stdout.write(product);
    const stream = product === undefined ? stdout : process.stderr;
    stream.write(formatText(report, { color: stream.isTTY && stream.hasColors() }));
  }
}
