import { availableParallelism } from "node:os";
import pMap from "p-map";
import { counted, type Measured, measure } from "../mutation/measure-strength.js";
import { summariseStrength } from "../mutation/summarise.js";
import type { MutationSummary, Survivor } from "../mutation/types.js";
import type { EvalReport } from "../report/report.js";
import type { EvalOptions } from "../runner/options.js";
import type { EvalRunner } from "../runner/runner.js";
import { openSandbox, type Sandbox } from "../runner/sandbox.js";
import { parseSpec } from "../spec/parse-spec.js";
import { type CaseEntries, readSpecText, type SpecText } from "./append-cases.js";
import { type SearchResult, search } from "./search.js";
import type { StrengthenedSpec, StrengthenOptions } from "./types.js";

/**
 * Adds cases that kill a spec's surviving mutants, with no model. `report` is the runner's own, and
 * `yaml` is the text of its spec.
 */
export async function strengthenSpec(
  runner: EvalRunner,
  report: EvalReport,
  yaml: string,
  { rounds = 3, ...options }: StrengthenOptions = {},
): Promise<StrengthenedSpec> {
  if (!Number.isInteger(rounds) || rounds < 1) {
    throw new RangeError(`rounds is ${rounds}. Give a whole number from 1.`);
  }
  return await strengthen(runner, report, yaml, { rounds, targetScore: 1 }, options);
}

/** How much is done for a spec. With no rounds, or at the score, it is only measured. */
interface Effort {
  rounds: number;
  targetScore: number;
  /** Whether a function that fails some cases is mutated all the same, and tried on the others. */
  despiteFailures?: boolean;
}

/** For a model's cases, of which some are often wrong. */
export function strengthenDraft(
  runner: EvalRunner,
  report: EvalReport,
  yaml: string,
  effort: Effort,
  options: EvalOptions = {},
): Promise<StrengthenedSpec> {
  return strengthen(runner, report, yaml, { ...effort, despiteFailures: true }, options);
}

async function strengthen(
  runner: EvalRunner,
  report: EvalReport,
  original: string,
  { rounds, targetScore, despiteFailures }: Effort,
  given: EvalOptions,
): Promise<StrengthenedSpec> {
  await using sandbox = await openSandbox(runner, given);
  const { summary: before, surviving } = await measure(sandbox, report, despiteFailures);
  let stronger = { yaml: original, runner, mutation: before };
  if (rounds === 0 || before.score >= targetScore) {
    return { ...stronger, before, recorded: [], skipped: [] };
  }
  const text = readSpecText(original);
  const cases = new Map<string, CaseEntries[]>();
  const skipped: StrengthenedSpec["skipped"] = [];
  const equivalent = new Set<string>();
  const results = await searchAll(sandbox, surviving, report, text, rounds);
  for (const [at, { job, strength }] of surviving.entries()) {
    const result = results[at] as SearchResult;
    if ("reason" in result) {
      skipped.push({ function: job.target, reason: result.reason });
      continue;
    }
    const ids = freeIds(report.functions[job.block]?.cases ?? []);
    cases.set(
      job.target,
      result.cases.map((entries) => [["id", `"${ids.next().value}"`], ...entries]),
    );
    for (const [n, survivor] of strength.survivors.entries()) {
      if (result.equivalent.includes(job.mutants[n]?.id ?? -1)) equivalent.add(keyOf(survivor));
    }
  }

  while ([...cases.values()].some((added) => added.length > 0)) {
    const yaml = text.append(cases);
    const candidate = withText(runner, yaml);
    const options = { ...given, ...unjudged };
    sandbox.options.onProgress?.("checking the new cases");
    const again = await candidate.run(options);
    const culprit = blame(report, again, cases);
    if (culprit) {
      cases.delete(culprit);
      skipped.push({ function: culprit, reason: unrepeatable });
      continue;
    }
    await using next = await openSandbox(candidate, options);
    const { summary } = await measure(next, withFailures(again, report), despiteFailures);
    stronger = { yaml, runner: candidate, mutation: summary };
    break;
  }
  const recorded = [...cases].flatMap(([target, added]) =>
    added.map(([id, ...rest]) => ({
      function: target,
      id: JSON.parse(id?.[1] ?? ""),
      text: rest.map((entry) => entry.join(": ")).join(", "),
    })),
  );
  const isEquivalent = (one: Survivor): boolean =>
    equivalent.has(keyOf(one)) && cases.has(one.function);
  return {
    ...stronger,
    mutation: marked(stronger.mutation, isEquivalent),
    recorded,
    before,
    skipped,
  };
}

/** No model is asked, and a slow machine fails no case. */
const unjudged = { judge: async () => ({ passed: true }), ignoreDuration: true };

const unrepeatable = "It is not deterministic: the spec failed when it ran with the new cases.";

function searchAll(
  sandbox: Sandbox,
  surviving: Measured["surviving"],
  report: EvalReport,
  text: SpecText,
  rounds: number,
): Promise<SearchResult[]> {
  // Searches that share a server would see each other's writes.
  const concurrency = sandbox.options.grants?.connect?.length ? 1 : availableParallelism();
  return pMap(
    surviving,
    ({ job }, at) => {
      if (report.isolation.length === 0) {
        return { reason: "Invented inputs are tried only in the sandbox." };
      }
      if (!text.canAppend(job.target)) {
        return { reason: "Its dataset is shared through an anchor. Give it one of its own." };
      }
      const survivors = counted(job.mutants.length, "survivor");
      sandbox.options.onProgress?.(
        `[${at + 1}/${surviving.length}] ${job.target}: searching for inputs that kill ${survivors}, which may take minutes`,
      );
      return search(sandbox, job, rounds);
    },
    { concurrency },
  );
}

function* freeIds(cases: readonly { id: string }[]): Generator<string, never> {
  for (let n = 1; ; n++) {
    if (!cases.some(({ id }) => id === `recorded_${n}`)) yield `recorded_${n}`;
  }
}

/** The runner may have only some of the text's functions. */
function withText(runner: EvalRunner, yaml: string): EvalRunner {
  const { file, blocks: kept } = runner.spec;
  const spec = parseSpec(yaml, { file });
  const blocks = spec.blocks.filter(({ target }) => kept.some((one) => one.target === target));
  return runner.withSpec({ ...spec, blocks });
}

/** A new case that fails, or an old one that now does, is laid to the last function that got any. */
function blame(
  before: EvalReport,
  after: EvalReport,
  added: ReadonlyMap<string, readonly CaseEntries[]>,
): string | undefined {
  const broken = after.functions.findIndex(({ cases, error }, block) => {
    const earlier = before.functions[block];
    const isNew = cases.some(({ passed }, at) => !passed && earlier?.cases[at]?.passed !== false);
    return isNew || (error && !earlier?.error);
  });
  const suspects = after.functions.slice(0, broken + 1);
  return suspects.findLast(({ target }) => added.get(target)?.length)?.target;
}

/** A case that failed a rubric or a duration stays failed. */
function withFailures(after: EvalReport, before: EvalReport): EvalReport {
  const functions = after.functions.map((one, block) => {
    const earlier = before.functions[block] ?? one;
    return { ...earlier, cases: [...earlier.cases, ...one.cases.slice(earlier.cases.length)] };
  });
  return { ...after, functions };
}

const keyOf = (one: Survivor): string => `${one.function}\n${one.diff}`;

function marked(
  { functions, skipped }: MutationSummary,
  isEquivalent: (one: Survivor) => boolean,
): MutationSummary {
  const mark = (one: Survivor): Survivor => ({ ...one, probablyEquivalent: isEquivalent(one) });
  return summariseStrength(
    functions.map((one) => ({ ...one, survivors: one.survivors.map(mark) })),
    skipped,
  );
}
