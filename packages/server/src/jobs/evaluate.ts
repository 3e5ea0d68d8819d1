import {
  createRunner,
  type EvalOptions,
  type EvalReport,
  type Judge,
  parseSpec,
  SpecError,
} from "@pyvet/evals";
import type { Executor } from "@pyvet/executor";
import { writeProject } from "../data/project-folder.js";
import { HttpError } from "../http/http-error.js";
import { mebibyte, type RunLimits } from "../limits.js";
import type { JobEvent } from "../queue/job-queue.js";
import type { JobRequests } from "../schemas/requests.js";

export interface Evaluation extends RunLimits {
  executor: Executor;
  judge?: Judge;
  signal?: AbortSignal;
  emit?(event: JobEvent): void;
}

/** A spec may have any number of cases, so the whole of it gets the time of this many. */
const casesOfTime = 10;
const maxEventBytes = 32 * mebibyte;
const reportEveryMs = 100;

/** Runs a spec that came as text. It is granted nothing but the files that came with it. */
export async function evaluate(
  { spec, code, files, filter }: JobRequests["eval"],
  evaluation: Evaluation,
): Promise<EvalReport> {
  await using folder = files && (await writeProject(files));
  try {
    const options = { project: folder?.path ?? (false as const), signal: evaluation.signal };
    let runner = createRunner(parseSpec(spec), { ...evalSettings(evaluation), ...options });
    if (code) runner = runner.withSource(code);
    if (filter) runner = runner.filter(filter);
    return await runner.run();
  } catch (error) {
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

/** The options for one spec from a caller, whose time starts now. */
export function evalSettings({
  executor,
  judge,
  timeoutMs,
  memoryMb,
  emit,
}: Evaluation): EvalOptions {
  const totalMs = Math.min(casesOfTime * Math.max(timeoutMs, 1000), 2 ** 31 - 1);
  const deadline = Date.now() + totalMs;

  async function inTime<T>(
    given: AbortSignal | undefined,
    work: (signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    const late = AbortSignal.timeout(Math.max(deadline - Date.now(), 0));
    return work(given ? AbortSignal.any([given, late]) : late).finally(() => {
      const problem = `It did not end in ${totalMs / 1000} s. Send it in parts.`;
      if (late.aborted) throw new SpecError("<spec>", undefined, problem);
    });
  }

  let [finished, reported] = [0, 0];
  function report(event: unknown): void {
    if (Object(event).event !== "case") return;
    finished++;
    if (Date.now() - reported < reportEveryMs) return;
    reported = Date.now();
    emit?.({ type: "progress", data: { type: "case", finished } });
  }

  const run: Executor["run"] = (code, options = {}) =>
    inTime(options.signal, (signal) =>
      executor.run(code, {
        ...options,
        signal,
        maxEventBytes,
        onEvent(event) {
          options.onEvent?.(event);
          report(event);
        },
      }),
    );
  // A spec chooses neither the model, nor how much of its time and tokens a verdict takes.
  const operatorsJudge: Judge | undefined =
    judge &&
    (({ model: _, settings: { temperature, topP, seed }, ...request }) =>
      inTime(request.signal, (signal) =>
        judge({ ...request, signal, settings: { temperature, topP, seed } }),
      ));
  return {
    // A runner calls nothing but `run` on an executor that it is lent.
    executor: Object.assign(Object.create(executor), { run }),
    judge: operatorsJudge,
    timeoutMs,
    memoryMb,
  };
}
