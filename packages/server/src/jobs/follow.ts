import type { FastifyReply } from "fastify";
import { inlineArtifacts } from "../data/artifacts.js";
import type { Context } from "../http/context.js";
import { HttpError, httpErrorOf, notFound } from "../http/http-error.js";
import { openStream } from "../http/open-stream.js";
import type { JobEvent, JobStatus } from "../queue/job-queue.js";

export const noJob = (): HttpError => notFound("There is no such job, or it has expired.");

export interface Following {
  owner: string;
  id: string;
  /** Whether artifacts come with their bytes. */
  bytes: boolean;
  signal: AbortSignal;
  onEvent?: (event: JobEvent) => void;
  onEnd?: (status: JobStatus) => void;
}

/** Waits for a job, and gives its result or throws its failure. */
export async function resultOf({ queue, store }: Context, following: Following): Promise<unknown> {
  const { owner, id, bytes, signal, onEvent } = following;
  const status = await queue.follow(owner, id, { signal, onEvent });
  if (!status) throw noJob();
  following.onEnd?.(status);
  if (status.state === "done") {
    return bytes ? inlineArtifacts(store, owner, status.result) : status.result;
  }
  if (status.state !== "failed") throw new HttpError(409, "cancelled", "The job was cancelled.");
  throw new HttpError(status.error.status, status.error.code, status.error.message);
}

/** Answers with a job's events: `job` first, and `result` or `error` last. */
export async function streamJob(
  context: Context,
  reply: FastifyReply,
  following: Following,
): Promise<void> {
  const stream = openStream(reply, "text/event-stream", ":\n\n");
  const send = (type: string, data: unknown): void =>
    stream.write(`event: ${type}\ndata: ${JSON.stringify(data ?? null)}\n\n`);
  send("job", { id: following.id });
  try {
    const onEvent = ({ type, data }: JobEvent): void => send(type, data);
    send("result", await resultOf(context, { ...following, onEvent }));
  } catch (error) {
    const report = following.signal.aborted ? () => {} : context.onError;
    const { status, code, message } = httpErrorOf(error, report);
    send("error", { status, code, message });
  }
  stream.end();
  // Fastify ends an answer whose handler is done, however much of a stream is unsent.
  if (!following.signal.aborted) await reply;
}
