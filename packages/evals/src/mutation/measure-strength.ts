import { isAbsolute, relative } from "node:path";
import type { PythonModule } from "@pyvet/analyzer";
import { z } from "zod";
import { loadAnalyzer } from "../function/load-analyzer.js";
import type { EvalReport } from "../report/report.js";
import type { EvalOptions } from "../runner/options.js";
import type { EvalRunner } from "../runner/runner.js";
import { openSandbox, type Sandbox } from "../runner/sandbox.js";
import { describeMutant, makeMutants } from "./make-mutants.js";
import { type Findings, type Job, runMutants } from "./run-mutants.js";
import { summariseStrength } from "./summarise.js";
import type { FunctionStrength, MutationSummary } from "./types.js";

const placesShape = z.array(
  z.union([
    z.object({ file: z.string(), source: z.string(), offset: z.int() }),
    z.object({ reason: z.string() }),
  ]),
);

interface Subject {
  job: Job;
  file: string;
  module: PythonModule;
}

/** A spec's strength, and each function that has survivors. Its job has only those, in order. */
export interface Measured {
  summary: MutationSummary;
  surviving: { job: Job; strength: FunctionStrength }[];
}

/**
 * Runs a spec on small faulty variants of its functions. `report` is the runner's own: a function
 * that failed a case there is skipped.
 */
export async function measureStrength(
  runner: EvalRunner,
  report: EvalReport,
  options: EvalOptions = {},
): Promise<MutationSummary> {
  await using sandbox = await openSandbox(runner, options);
  return (await measure(sandbox, report)).summary;
}

/** `despiteFailures`, a function that passed any case is mutated, and tried on those it passed. */
export async function measure(
  sandbox: Sandbox,
  report: EvalReport,
  despiteFailures = false,
): Promise<Measured> {
  const targets = report.functions.map(({ target }) => target);
  const [analyzer, located] = await Promise.all([
    loadAnalyzer(),
    sandbox.call("pyvet_evals.mutation.locate", targets, { timeoutMs: sandbox.options.timeoutMs }),
  ]);
  sandbox.options.signal?.throwIfAborted();
  if (located.error) throw new Error(`The functions could not be read: ${located.error.message}`);
  const places = placesShape.length(targets.length).parse(located.result);

  const subjects: Subject[] = [];
  const skipped: MutationSummary["skipped"] = [];
  let id = 0;
  for (const [block, { target, cases: results }] of report.functions.entries()) {
    const place = places[block] ?? { reason: "" };
    if ("reason" in place) {
      skipped.push({ function: target, reason: place.reason });
      continue;
    }
    const cases = results.flatMap(({ passed }, at) => (passed ? at : []));
    const failed = results.length - cases.length;
    if (failed > 0 && !(despiteFailures && cases.length > 0)) {
      const reason = `It fails ${failed} of its ${results.length} cases. Repair that first.`;
      skipped.push({ function: target, reason });
      continue;
    }
    const { file, source, offset } = place;
    const module = analyzer.analyze(source);
    const [definition] = module.nodesOfKind("function_definition");
    const made = definition ? makeMutants(module, definition) : [];
    const mutants = made.map((mutant) => ({ ...mutant, id: id++ }));
    subjects.push({ file, module, job: { block, target, source, offset, cases, mutants } });
  }
  const jobs = subjects.map(({ job }) => job);
  if (id > 0) sandbox.options.onProgress?.(`running the spec on ${counted(id, "mutant")}`);
  const findings = await runMutants(sandbox, jobs);
  const lost = subjects.filter(({ job }) => findings.coverage.get(job.block)?.passing === 0);
  for (const { job } of lost) {
    const reason =
      "Its cases fail on their own. They may need what another function's cases leave.";
    skipped.push({ function: job.target, reason });
  }
  const measured = subjects.filter((subject) => !lost.includes(subject));
  const all = measured.map((subject) => {
    const mutants = subject.job.mutants.filter(({ id }) => findings.fates.get(id) === "survived");
    return { job: { ...subject.job, mutants }, strength: strengthOf(subject, findings) };
  });
  const functions = all.map(({ strength }) => strength);
  return {
    summary: summariseStrength(functions, skipped),
    surviving: all.filter(({ job }) => job.mutants.length > 0),
  };
}

export const counted = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

function strengthOf({ job, module, file: path }: Subject, findings: Findings): FunctionStrength {
  const nearby = isAbsolute(path) ? relative("", path) : path;
  const place = { function: job.target, file: nearby.startsWith("..") ? path : nearby };
  const having = (fate: string): Job["mutants"] =>
    job.mutants.filter(({ id }) => findings.fates.get(id) === fate);
  const survivors = having("survived").map((mutant) => ({
    ...place,
    operator: mutant.operator,
    ...describeMutant(module, mutant, job.offset),
  }));
  const timedOut = having("timeout").length;
  const killed = having("killed").length + timedOut;
  const total = killed + survivors.length;
  const { lines = [], covered: ran = [] } = findings.coverage.get(job.block) ?? {};
  const missedLines = lines.filter((line) => !ran.includes(line));
  const covered = lines.length - missedLines.length;
  return {
    ...place,
    total,
    killed,
    timedOut,
    score: killed / (total || 1),
    coverage: { lines: lines.length, covered, ratio: covered / (lines.length || 1) },
    missedLines,
    survivors,
  };
}
