import type { RunError } from "@pyvet/executor";
import type { CaseError, CaseResult, FunctionResult } from "../report/report.js";
import { readEvent } from "./events.js";
import { defaultTimeoutMs } from "./options.js";
import type { Plan } from "./plan.js";
import { Progress } from "./progress.js";
import type { Sandbox } from "./sandbox.js";

/** The results before any judge has spoken. `passed` is not yet set. */
export interface CaseResults {
  functions: FunctionResult[];
  /** The outputs that a judge is to see. */
  judged: Map<CaseResult, string>;
  isolation: string[];
}

const longestTimer = 2 ** 31 - 1;
/** Python gets this long past a deadline to stop a case by itself, and so keep its teardown. */
const graceMs = 2000;

/**
 * Runs every case. Whenever a process hangs or dies, a fresh one takes up the cases that remain.
 * With `importOnly` it ends ahead of the first, and only a `SpecError` tells anything.
 */
export async function runCases(sandbox: Sandbox, importOnly = false): Promise<CaseResults> {
  const { timeoutMs = defaultTimeoutMs, signal } = sandbox.options;
  if (!(timeoutMs > 0)) throw new RangeError("timeoutMs must be a number above 0.");
  const patience = Math.min(timeoutMs + graceMs, longestTimer);
  const progress = new Progress(sandbox.plan);
  let isolation: string[] = [];
  for (let from = progress.next(); from; from = progress.next()) {
    const hung = new AbortController();
    let watchdog: NodeJS.Timeout | undefined;
    const request = { from, importOnly, seconds: (patience - graceMs) / 1000 };
    const run = await sandbox
      .call("pyvet_evals.run", request, {
        timeoutMs: Math.min(patience * stepsOf(sandbox.plan), longestTimer),
        signal: signal ? AbortSignal.any([signal, hung.signal]) : hung.signal,
        onEvent(emitted) {
          const event = readEvent(emitted);
          if (!event || !progress.accept(event)) return;
          watchdog = watchdog?.refresh() ?? setTimeout(() => hung.abort(), patience);
        },
      })
      .finally(() => clearTimeout(watchdog));
    signal?.throwIfAborted();
    isolation = run.isolation;
    // The time of a whole process is up, which is no fault of a case that was not its first.
    const next = progress.next();
    const cutShort = run.error?.kind === "timeout" && next && String(next) !== String(from);
    progress.processEnded(
      run.error && !cutShort ? caseError(run.error, timeoutMs) : undefined,
      from,
    );
    if (importOnly) break;
  }
  return { functions: progress.functions, judged: progress.judged, isolation };
}

/** Bounds a whole process, since code can emit events of its own to keep the watchdog waiting. */
function stepsOf({ blocks }: Plan): number {
  return blocks.reduce((sum, one) => sum + (one.cases.length + 2) * (one.fixtures.length + 2), 0);
}

function caseError({ kind, message }: RunError, timeoutMs: number): CaseError {
  if (kind === "memory" || kind === "limit") return { kind, message };
  if (kind !== "aborted" && kind !== "timeout") return { kind: "crash", message };
  return {
    kind: "timeout",
    message: `It did not finish in ${timeoutMs / 1000} s, and was killed.`,
  };
}
