import { collectArtifacts } from "../artifacts/index.js";
import type { CellOptions, Limits } from "../contract.js";
import { ExecutorError } from "../executor-error.js";
import type { RunError, RunResult } from "../run-result.js";
import { type CellReply, parseCellReply } from "../values/index.js";
import type { Request, Task, Verdict, Worker } from "../workers/worker.js";
import { failureOf } from "./failure.js";
import { wholeNumber } from "./limits.js";
import { Output } from "./output.js";

/** A request that has been put to a worker, if it got that far. */
export interface Answer {
  verdict: Verdict;
  worker?: Worker;
  isolation: string[];
}

/** One piece of code on its way to a RunResult, whichever kind of worker runs it. */
export class Cell {
  readonly task: Task;
  /** The result, for code that must not be sent at all. */
  readonly refusal: RunResult | undefined;
  readonly #output: Output;
  #began = performance.now();

  constructor(
    code: string,
    options: CellOptions,
    readonly limits: Limits,
  ) {
    if (typeof code !== "string") {
      throw new ExecutorError("invalid-option", "The code must be a string of Python.");
    }
    const { maxResultBytes, maxFileBytes, maxSourceBytes } = limits;
    const seed = options.seed === undefined ? undefined : wholeNumber("seed", options.seed, 0);
    this.task = { action: "run", code, seed, options: { maxResultBytes, maxFileBytes } };
    this.#output = new Output(options);
    if (Buffer.byteLength(code) > maxSourceBytes) {
      const message = `The code is larger than the limit of ${maxSourceBytes.toLocaleString("en-US")} bytes. Pass large values as data.`;
      this.refusal = this.#result({ error: { stage: "execution", kind: "limit", message } });
    }
  }

  /** Starts the clock, and returns what listens to `worker`. */
  listenTo(worker: Worker): Request["onOutput"] {
    this.#began = performance.now();
    return (stream, data) => {
      this.#output.add(stream, data);
      if (this.#output.thrown) void worker.kill();
    };
  }

  /** `ignore` names the files that the host put in the folder. `seen` is a session's. */
  async finish(
    { verdict, worker, isolation }: Answer,
    ignore: string[],
    seen?: Map<string, string>,
  ): Promise<RunResult> {
    const truncated = verdict.truncated ?? false;
    try {
      this.#output.end(truncated);
      if (this.#output.thrown) throw this.#output.thrown.error;
      const reply = verdict.outcome === "replied" ? readReply(verdict.body) : undefined;
      if (!reply || !worker) {
        return this.#result({ error: failureOf(verdict, this.limits), truncated, isolation });
      }
      const { artifacts, limit, ...collected } = await collectArtifacts(
        verdict.files ? worker.workingFolder : undefined,
        { ...this.limits, figures: reply.figures, ignore, seen },
      );
      const failure = reply.error ?? (limit ? { kind: "limit" as const, message: limit } : null);
      const error: RunError | null = failure && { stage: "execution", ...failure };
      const result = error ? null : reply.result;
      const warnings = [...reply.warnings, ...collected.warnings];
      return this.#result({ result, error, warnings, artifacts, truncated, isolation });
    } finally {
      worker?.release();
    }
  }

  #result(fields: Partial<RunResult> & Pick<RunResult, "error">): RunResult {
    return {
      success: fields.error === null,
      result: fields.result ?? null,
      stdout: this.#output.stdout,
      stderr: this.#output.stderr,
      warnings: fields.warnings ?? [],
      truncated: fields.truncated ?? false,
      artifacts: fields.artifacts ?? [],
      diagnostics: [],
      error: fields.error,
      durationMs: Math.round((performance.now() - this.#began) * 100) / 100,
      isolation: [...(fields.isolation ?? [])],
    };
  }
}

function readReply(body: Buffer): CellReply | undefined {
  try {
    return parseCellReply(JSON.parse(body.toString()));
  } catch {
    return undefined;
  }
}
