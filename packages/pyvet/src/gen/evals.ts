import { formatMutation, readFunction } from "@pyvet/evals";
import { type GeneratedSpec, generateSpec } from "@pyvet/generator";
import type { Command } from "commander";
import { numberUpTo, wholeNumber } from "../number-parsers.js";
import { relay } from "../run/print-run.js";
import {
  addSpecFlags,
  openSpecWriting,
  requireFree,
  type SpecFlags,
  saveFile,
  specNotes,
} from "./spec-flags.js";

interface EvalsFlags extends SpecFlags {
  readonly out?: string;
  readonly description?: string;
  readonly targetScore?: number;
  readonly rounds?: number;
}

export function registerGenEvals(gen: Command): void {
  const command = gen
    .command("evals")
    .description("write a spec for a function, run it, and strengthen it against mutants")
    .argument("<file:function>", "such as shop.py:total or shop.py:Cart.total")
    .option("--out <file>", "the spec (default: FUNCTION_evals.yml)")
    .option("--description <text>", "what the function should do (default: its docstring)")
    .option("--target-score <0..1>", "the mutation score to stop at (default: 0.9)", numberUpTo(1))
    .option(
      "--rounds <n>",
      "how often the model sees surviving mutants (default: 2)",
      wholeNumber(0),
    );
  addSpecFlags(command).action(genEvals);
}

async function genEvals(subject: string, flags: EvalsFlags): Promise<void> {
  const [, path, name] = /^(.+?)::?([^:\\/]+)$/.exec(subject) ?? [];
  if (!path || !name)
    throw new Error(`"${subject}" names no function. Write FILE:FUNCTION, such as shop.py:total.`);
  const read = await readFunction(path, name);
  const file = flags.out ?? `${name}_evals.yml`;
  requireFree(file, flags);
  await using writing = await openSpecWriting(flags);
  const spec = await generateSpec(
    { ...read, description: flags.description ?? read.description },
    { ...writing.options, targetScore: flags.targetScore, feedbackRounds: flags.rounds },
  );
  await saveFile(file, spec.yaml, flags);
  process.exitCode = spec.report?.passed === false ? 1 : 0;
  const { runner, ...facts } = spec;
  if (flags.format === "json") console.log(JSON.stringify({ file, ...facts }));
  else relay(process.stdout, `${describe(spec, file)}\n`);
}

function describe(spec: GeneratedSpec, file: string): string {
  const { mutation, possibleBugs, placeholders, report } = spec;
  const outcome = report
    ? `${report.summary.passed} of ${report.summary.total} cases pass.`
    : `It was not run: fill in the fixture ${placeholders.join(", ")} where it says TODO.`;
  const findings = [
    ...possibleBugs.map(
      ({ id, call, wanted, actual }) =>
        `Possible bug (${id}): the spec says that ${call} ${wanted}, but it ${actual}`,
    ),
    ...(report?.functions.flatMap(({ error }) => error ?? []) ?? []),
    ...specNotes(spec),
    `Wrote ${file}. ${outcome}`,
  ];
  return [...(mutation ? [formatMutation(mutation), ""] : []), ...findings].join("\n");
}
