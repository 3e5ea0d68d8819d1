import type { FunctionDescription, PythonFunction } from "@pyvet/evals";
import { defineFunction, strengthenDraft } from "@pyvet/evals/internal";
import { checkOptions } from "@pyvet/options";
import { specNames } from "../option-names.js";
import { CaseWriter } from "./case-writer.js";
import { readDefinitions } from "./definitions.js";
import { disagreements, missingSetup } from "./disagreements.js";
import { checkCount } from "./options.js";
import { planSpec } from "./plan-spec.js";
import { subjectOf } from "./subject.js";
import type { GeneratedSpec, SpecOptions } from "./types.js";
import { writeSpec } from "./write-spec.js";

/**
 * Has a model write cases for a function, runs them, and records more that kill the surviving
 * mutants. A case that the code fails stays as the model wrote it, and is reported as a possible bug.
 */
export async function generateSpec(
  given: PythonFunction | FunctionDescription,
  options: SpecOptions,
): Promise<GeneratedSpec> {
  checkOptions("generateSpec", options, specNames);
  const { targetScore = 1, feedbackRounds = 3, onProgress } = options;
  checkCount("cases", options.cases, 1);
  checkCount("feedbackRounds", feedbackRounds, 0);
  if (!(targetScore >= 0 && targetScore <= 1)) {
    throw new RangeError(`targetScore is ${targetScore}. Give a number from 0 to 1.`);
  }
  const fn = "parameters" in given ? given : await defineFunction(given);
  const { warnings, ...subject } = subjectOf(fn, options);
  const plan = await planSpec(subject, await readDefinitions(options), options);
  warnings.push(...plan.warnings);
  const writer = new CaseWriter(plan, options);
  onProgress?.(`writing cases for ${fn.name}`);
  await writer.write(fn);

  const { placeholders } = plan;
  const report =
    fn.code && placeholders.length === 0 ? await writer.run(plan.runnerFor) : undefined;
  const { cases, discarded, usage } = writer;
  const possibleBugs = report ? disagreements(cases, report) : [];
  const doubts = possibleBugs.map(
    ({ id, actual }) => [id, `Possible bug: the code ${actual}`] as const,
  );
  const yaml = writeSpec(plan.head, cases, new Map(doubts));
  const runner = plan.runnerFor(yaml);
  const draft = { yaml, runner, report, possibleBugs, placeholders, discarded, warnings, usage };
  if (!report) return { ...draft, rounds: [], recorded: [] };

  warnings.push(...missingSetup(report));
  onProgress?.(`${report.summary.passed} of ${cases.length} cases pass`);
  const effort = { rounds: feedbackRounds, targetScore };
  const { before, skipped, ...stronger } = await strengthenDraft(
    runner,
    report,
    yaml,
    effort,
    onProgress && { onProgress },
  );
  warnings.push(...skipped.map(({ reason }) => `No case was recorded. ${reason}`));
  const rounds = [{ cases: cases.length, score: before.score }];
  const { recorded, mutation } = stronger;
  if (recorded.length === 0) return { ...draft, ...stronger, rounds };
  rounds.push({ cases: cases.length + recorded.length, score: mutation.score });
  return { ...draft, ...stronger, rounds, report: await stronger.runner.run() };
}
