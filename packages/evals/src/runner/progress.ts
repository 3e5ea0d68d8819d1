import type { CaseError, CaseResult, FunctionResult } from "../report/report.js";
import { SpecError } from "../spec/spec-error.js";
import type { RunEvent } from "./events.js";
import type { Plan } from "./plan.js";

type Given = Pick<CaseResult, "input" | "expected">;
type Facts = Omit<CaseResult, "id" | "line" | "passed" | "inputKey" | keyof Given>;
type Position = [block: number, index: number];

/** Follows the events. The host counts the cases, so no process can skip or repeat one. */
export class Progress {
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
