import type { RunError } from "@pyvet/executor";
import type { CaseError, CaseResult, FunctionResult } from "../report/report.js";
import { SpecError } from "../spec/spec-error.js";
import { type RunEvent, readEvent } from "./events.js";
import type { Plan } from "./plan.js";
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
  const { timeoutMs = 30_000, signal } = sandbox.options;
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

type Given = Pick<CaseResult, "input" | "expected">;
type Facts = Omit<CaseResult, "id" | "line" | "passed" | "inputKey" | keyof Given>;
type Position = [block: number, index: number];

/** Follows the events. The host counts the cases, so no process can skip or repeat one. */
class Progress {
  readonly functions: FunctionResult[];
  readonly judged = new Map<CaseResult, string>();
  #phase: RunEvent["event"] = "import";
  #given: Given = { input: null };
  #current = 0;
  #importing = 0;
  #refusal: SpecError | undefined;

  constructor(private readonly plan: Plan) {
    const { blocks, file } = plan;
    this.functions = blocks.map(({ target, line }) => {
      return { target, file, line, passed: false, cases: [] };
    });
  }

  /** The first case that has no result. */
  next(): Position | undefined {
    for (let at = this.#current; at < this.functions.length; at++) {
      const done = this.functions[at]?.cases.length ?? 0;
      if (done < (this.plan.blocks[at]?.cases.length ?? 0)) return [at, done];
    }
    return undefined;
  }

  accept(event: RunEvent): boolean {
    if (event.event === "import" || event.event === "refused") {
      if (this.#phase !== "import") return false;
      if (event.event === "import") this.#importing = event.block;
      else this.#refusal = new SpecError(this.plan.file, event.line || undefined, event.problem);
      return true;
    }
    if (event.event === "problem") this.#addProblem(event.message);
    if (event.event === "start") {
      const { event: _, ...given } = event;
      this.#given = given;
    }
    if (event.event === "case") {
      const { event: _, judged, ...facts } = event;
      const result = this.#record(facts);
      if (result && judged !== undefined) this.judged.set(result, judged);
    }
    this.#phase = event.event;
    return true;
  }

  /** Lays the end of a process at the door of whatever it was doing. */
  processEnded(error: CaseError | undefined, from: Position): void {
    if (this.#refusal) throw this.#refusal;
    const stalled = String(this.next()) === String(from);
    const cause = error ?? { kind: "crash", message: "The process ended without a result." };
    if (this.#phase === "import") {
      const block = this.plan.blocks[this.#importing];
      const problem = `Importing "${block?.target}" failed. ${cause.message}`;
      throw new SpecError(this.plan.file, block?.line, problem);
    }
    const betweenCases = this.#phase === "teardown" || this.#phase === "problem" || !this.next();
    if (error && betweenCases && !stalled) {
      this.#addProblem(`The process failed after the last case. ${error.message}`);
    } else if (error || stalled) {
      this.#record({ output: null, durationMs: 0, evaluations: [], error: cause });
    }
    this.#phase = "import";
  }

  #record(facts: Facts): CaseResult | undefined {
    const [at = -1, index = -1] = this.next() ?? [];
    const written = this.plan.blocks[at]?.cases[index];
    if (!written) return undefined;
    const { id, line, form } = written;
    const inputKey = form === "one" ? "input" : "inputs";
    const result: CaseResult = { id, line, passed: false, inputKey, ...this.#given, ...facts };
    this.#given = { input: null };
    this.functions[at]?.cases.push(result);
    this.#current = at;
    return result;
  }

  #addProblem(message: string): void {
    const result = this.functions[this.#current] as FunctionResult;
    result.error = result.error ? `${result.error}\n${message}` : message;
  }
}
