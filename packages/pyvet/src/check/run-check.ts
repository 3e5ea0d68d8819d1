import { resolve } from "node:path";
import type { Severity, Validator } from "@pyvet/core";
import {
  applyBaseline,
  Folders,
  findFiles,
  formatNoteCounts,
  writeBaseline,
} from "@pyvet/core/internal";
import { formatSummary, printable } from "@pyvet/core/reporters";
import type { DataFlags } from "../data/flags.js";
import type { ExecutorFlags } from "../run/flags.js";
import { terminal, writeOut } from "../stdout.js";
import { checkFiles } from "./check-files.js";
import type { Plan } from "./file-checker.js";
import { type ProfileFlags, readProfileFlags } from "./flags.js";
import { givenContext } from "./given-context.js";
import { idleTrust } from "./idle-trust.js";
import { otherConfigs } from "./other-configs.js";
import { findingsOf, type Grade, gradesOf, type Outcome, severities } from "./outcome.js";
import { type Format, printReport } from "./print-report.js";
import { createProfileValidator, type ProfileOptions } from "./profile-validator.js";

export interface CheckFlags extends ProfileFlags, DataFlags, ExecutorFlags {
  readonly targetVersion?: string | undefined;
  readonly fix?: boolean;
  readonly diff?: boolean;
  readonly unsafeFixes?: boolean;
  readonly format: Format;
  readonly failOn: Severity;
  readonly notes?: boolean;
  readonly baseline?: string;
  readonly writeBaseline?: string;
  readonly stdinFilename?: string;
  readonly forceExclude?: boolean;
  readonly cache: boolean;
  readonly jobs?: number;
}

interface Checked {
  readonly files: string[];
  readonly outcomes: Outcome[];
  /** Standard input, fixed. */
  readonly code?: Buffer | undefined;
}

/** Does the work of `pyvet check`, and returns its exit code. */
export async function runCheck(paths: readonly string[], flags: CheckFlags): Promise<number> {
  refuseConflicts(paths, flags);
  const options = await readProfileFlags(flags);
  // Read ahead of any fix, so that a bad baseline stops the command with nothing changed.
  if (flags.baseline) await applyBaseline(flags.baseline, []);
  await using validator = await createProfileValidator(options);
  for (const warning of idleTrust(validator, options)) console.error(`warning: ${warning}`);
  for (const { file, line, message } of validator.packs.flatMap(({ warnings }) => warnings ?? [])) {
    console.error(`warning: ${printable(`${file}:${line}: ${message}`)}`);
  }
  const plan = await makePlan(paths, options, validator, flags);
  const folders = new Folders();
  const checked = await checkInput(paths, validator, plan, folders, flags);
  const isNamed = paths[0] !== "-" || flags.stdinFilename;
  const files = isNamed ? checked.files.map((file) => resolve(file)) : [];
  for (const warning of otherConfigs(files, options.config, folders)) {
    console.error(`warning: ${printable(warning)}`);
  }
  const fixed =
    flags.fix && !flags.diff
      ? checked.outcomes.reduce((sum, outcome) => sum + outcome.fixed, 0)
      : undefined;
  const shown =
    plan.forms === "text"
      ? printPlainly(checked.outcomes, fixed)
      : await report(checked, fixed, validator, flags);
  const failing = severities.slice(0, severities.indexOf(flags.failOn) + 1);
  const differs = checked.outcomes.some(({ diff }) => diff);
  return differs || shown.some(({ severity }) => failing.includes(severity)) ? 1 : 0;
}

/** Prints the text that the outcomes hold already. */
function printPlainly(outcomes: readonly Outcome[], fixed: number | undefined): Grade[] {
  const grades = gradesOf(outcomes);
  const notes = formatNoteCounts(outcomes.flatMap((outcome) => outcome.notes));
  const summary = Buffer.from(notes + formatSummary(grades, { files: outcomes.length, fixed }));
  writeOut(Buffer.concat([...outcomes.flatMap(({ text }) => text ?? []), summary]));
  return grades;
}

/** Prints in any format the findings that no baseline hides. */
async function report(
  { files, outcomes, code }: Checked,
  fixed: number | undefined,
  validator: Validator,
  flags: CheckFlags,
): Promise<Grade[]> {
  const findings = outcomes.flatMap(findingsOf);
  if (flags.writeBaseline) await writeBaseline(flags.writeBaseline, findings, files);
  const baseline = flags.writeBaseline ?? flags.baseline;
  const diagnostics = baseline ? await applyBaseline(baseline, findings) : findings;
  const baselined = baseline ? findings.length - diagnostics.length : undefined;
  const valid = diagnostics.every(({ severity }) => severity !== "error");
  const diff = flags.diff
    ? Buffer.concat(outcomes.flatMap((outcome) => outcome.diff ?? []))
    : undefined;
  printReport(
    { valid, files: outcomes.length, diagnostics, fixed, baselined },
    { format: flags.format, validator, countNotes: countsNotes(flags), diff, code },
  );
  return diagnostics;
}

/** A note that fails the check is shown in full. */
function countsNotes({ notes, failOn }: CheckFlags): boolean {
  return !notes && failOn !== "info";
}

function refuseConflicts(paths: readonly string[], flags: CheckFlags): void {
  const readsStdin = paths.includes("-");
  if (readsStdin && paths.length > 1) throw new Error("Give either paths or -, not both.");
  if (flags.stdinFilename && !readsStdin) throw new Error("--stdin-filename needs - as the path.");
  if (flags.unsafeFixes && !flags.fix && !flags.diff) {
    throw new Error("--unsafe-fixes does nothing alone. Add --fix or --diff.");
  }
  if (
    (flags.diff || (flags.fix && readsStdin)) &&
    flags.format !== "text" &&
    flags.format !== "json"
  ) {
    throw new Error(`--format ${flags.format} has no place for fixed code. Use text or json.`);
  }
}

async function makePlan(
  paths: readonly string[],
  options: ProfileOptions,
  validator: Validator,
  flags: CheckFlags,
): Promise<Plan> {
  const { locate: _, ...config } = options.config;
  const given = flags.data
    ? await (await import("../data/context.js")).dataContext(flags, validator)
    : {};
  const printsCode = flags.diff || (flags.fix && paths[0] === "-");
  const hasBaseline = flags.baseline || flags.writeBaseline;
  const isPlain =
    flags.format === "text" && countsNotes(flags) && !printsCode && !hasBaseline && !terminal();
  return {
    validator: { ...options, config },
    context: givenContext(options, flags.targetVersion, given),
    fix: flags.fix || flags.diff ? (flags.unsafeFixes ? "unsafe" : "safe") : undefined,
    diff: flags.diff ?? false,
    cache: flags.cache,
    cachesScans: flags.cache,
    forms: isPlain ? "text" : "json",
  };
}

async function checkInput(
  paths: readonly string[],
  validator: Validator,
  plan: Plan,
  folders: Folders,
  { stdinFilename, forceExclude, jobs }: CheckFlags,
): Promise<Checked> {
  if (paths[0] === "-") {
    const { checkStdin } = await import("./check-stdin.js");
    const outcome = await checkStdin(validator, plan, stdinFilename);
    return { files: [stdinFilename ?? "<stdin>"], outcomes: [outcome], code: outcome.code };
  }
  const { root, exclude, toolSettings } = plan.validator.config;
  const files = await findFiles(paths, { root, exclude, forceExclude, toolSettings }, folders);
  if (files.length === 0 && !forceExclude) {
    throw new Error(
      `No Python file to check in ${paths.join(", ")}. Check the path, .gitignore and exclude.`,
    );
  }
  // Opening the cache takes longer than checking one named file.
  const cache = plan.cache && !(files.length === 1 && files[0] === resolve(paths[0] as string));
  // A cached outcome must serve the next command too, whatever that prints.
  const forms = cache ? "both" : plan.forms;
  return {
    files,
    outcomes: await checkFiles(files, validator, { ...plan, cache, forms }, folders, jobs),
  };
}
