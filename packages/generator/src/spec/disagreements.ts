import type { CaseResult, EvalReport } from "@pyvet/evals";
import type { SpecPlan } from "./plan-spec.js";
import type { WrittenCase } from "./read-cases.js";
import type { PossibleBug } from "./types.js";

const shownLength = 300;

export const resultsOf = (report: EvalReport): CaseResult[] =>
  report.functions.flatMap(({ cases }) => cases);

/** The cases that failed, with what the code did. */
export function disagreements(cases: readonly WrittenCase[], report: EvalReport): PossibleBug[] {
  const results = resultsOf(report);
  return cases.flatMap(({ id, call, wanted }, at) => {
    const result = results[at];
    return result?.passed === false
      ? { id, call, wanted, actual: conduct(result).slice(0, shownLength) }
      : [];
  });
}

function conduct({ error, raised, outputText }: CaseResult): string {
  const thrown = raised ?? (error?.kind === "exception" ? error : undefined);
  if (thrown) {
    // Later lines hold advice, or a statement with parameters that differ from case to case.
    const [line = ""] = thrown.message.split("\n");
    return `raised ${line.startsWith(`${thrown.type}`) ? line : `${thrown.type}: ${line}`}`;
  }
  return error ? `failed: ${error.message}` : `returned ${outputText}`;
}

/** One exception for every input more often means that something is not set up than a bug. */
export function missingSetup(report: EvalReport): string[] {
  const results = resultsOf(report);
  const isAlike =
    results.length > 1 &&
    results.every(
      ({ passed, error, raised }) => !passed && (raised || error?.kind === "exception"),
    ) &&
    new Set(results.map(conduct)).size === 1;
  if (!isAlike) return [];
  return [
    "Every case raised the same exception. If the function needs something set up, such as an application context or a table, define that fixture in --fixtures unless pytest has it, and name it with --use-fixture.",
  ];
}

/** How Python complains of plain data in the place of an object. */
const misuse =
  /'(dict|list|str|int|float|bool)' object (has no attribute|is not (callable|an iterator)|does not support the context)/;

/** Why the function did not get what a case meant. */
export function whyUnbuilt(result: CaseResult, loose: SpecPlan["loose"]): string | undefined {
  const { unbuilt, error, raised, passed } = result;
  if (unbuilt) return `Its input could not be built. ${unbuilt}`;
  if (error?.kind === "serializer") return error.message;
  const complaint = !passed && loose.names.length > 0 && misuse.exec(raised?.message ?? "");
  if (!complaint) return undefined;
  return `Plain data will not do for ${loose.names.join(" or ")}: ${raised?.message}. ${loose.advice}`;
}

/** A fixture that cannot be set up is no fault of the function's, or of the model's. */
export function requireFixtures(report: EvalReport): void {
  const errors = resultsOf(report).map(({ error }) => error);
  if (!errors.every((error) => error?.kind === "fixture")) return;
  throw new Error(`No case can run, so repair the fixture first. ${errors[0]?.message}`);
}
