import { createRunner, type EvalReport, type Judge, parseSpec, SpecError } from "@pyvet/evals";
import type { Executor, RunOptions } from "@pyvet/executor";
import { writeProject } from "../data/project-folder.js";
import { HttpError } from "../http/http-error.js";
import { mebibyte, type RunLimits } from "../limits.js";
import type { WorkOptions } from "../options.js";
import type { JobEvent } from "../queue/job-queue.js";
import type { JobRequests } from "../schemas/requests.js";

export interface Evaluation extends Pick<WorkOptions, "executor" | "judge">, RunLimits {
  /** The time for the whole spec, whose cases each have `timeoutMs`. */
  deadlineMs: number;
  signal?: AbortSignal;
  emit?(event: JobEvent): void;
}

const maxEventBytes = 32 * mebibyte;

/** Runs a spec that came as text. It is granted nothing but the files that came with it. */
export async function evaluate(
  { spec, code, files, filter }: JobRequests["eval"],
  { executor, judge, timeoutMs, memoryMb, deadlineMs, signal, emit }: Evaluation,
): Promise<EvalReport> {
  if (!executor) throw new HttpError(403, "turned-off", "This server has no executor for evals.");
  await using project = files && (await writeProject(files));
  const deadline = AbortSignal.timeout(Math.min(deadlineMs, 2 ** 31 - 1));
  try {
    let runner = createRunner(parseSpec(spec), {
      executor: watched(executor, emit),
      project: project?.path ?? false,
      judge: judge && operatorsJudge(judge),
      signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
      timeoutMs,
      memoryMb,
    });
    if (code) runner = runner.withSource(code);
    if (filter) runner = runner.filter(filter);
    return await runner.run();
  } catch (error) {
    if (deadline.aborted) {
      const message = `The spec did not end in ${deadlineMs / 1000} s. Send it in parts.`;
      throw new HttpError(400, "bad-spec", message);
    }
    if (!(error instanceof SpecError)) throw error;
    throw new HttpError(400, "bad-spec", withoutFlags(error.message));
  }
}

/** The runner advises whoever started it, and a caller has no flags or options to pass. */
function withoutFlags(message: string): string {
  return message
    .replace(/Add --env \w+\.$/, "This server gives none, so write the text in the spec.")
    .replace(/Pass the option "judge"\.$/, "This server has none, so remove the rubric.");
}

/** A spec chooses neither the model, nor how much of its time and tokens a verdict takes. */
function operatorsJudge(judge: Judge): Judge {
  return ({ model: _, settings: { temperature, topP, seed }, ...request }) =>
    judge({ ...request, settings: { temperature, topP, seed } });
}

/** The executor, reporting each finished case, and holding what a spec's code can make it keep. */
function watched(executor: Executor, emit: Evaluation["emit"]): Executor {
  let [cases, reported] = [0, 0];
  const run = (code: string, options: RunOptions = {}) =>
    executor.run(code, {
      ...options,
      maxEventBytes,
      onEvent(event) {
        options.onEvent?.(event);
        if (Object(event).event !== "case") return;
        cases++;
        if (Date.now() - reported < 100) return;
        reported = Date.now();
        emit?.({ type: "progress", data: { type: "case", finished: cases } });
      },
    });
  return Object.assign(Object.create(executor), { run });
}
