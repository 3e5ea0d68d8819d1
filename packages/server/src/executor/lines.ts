import { DataError, ExecutorError, type ExecutorErrorCode } from "@pyvet/executor";
import type { Line } from "@pyvet/executor/protocol";
import type { FastifyReply } from "fastify";
import { httpErrorOf } from "../http/http-error.js";
import { openStream } from "../http/open-stream.js";

export const linesType = "application/x-ndjson";

const codes: Record<number, ExecutorErrorCode> = {
  400: "invalid-option",
  403: "unauthorized",
  404: "load-failed",
  413: "too-large",
  429: "queue-full",
};

/** Answers at once with a stream of lines, which ends with the one that `work` resolves with. */
export async function answerInLines(
  reply: FastifyReply,
  onError: (error: unknown) => void,
  work: (send: (line: Line) => void) => Promise<Line>,
): Promise<FastifyReply> {
  const stream = openStream(reply, linesType, "\n");
  const send = (line: Line): void => stream.write(`${JSON.stringify(line)}\n`);
  try {
    send(await work(send));
  } catch (error) {
    // A caller that has left causes errors that are nobody's fault.
    if (!reply.raw.destroyed) send(failedLine(error, onError));
  }
  stream.end();
  return reply;
}

/** The line from which the client makes the error again. */
export function failedLine(error: unknown, onError: (error: unknown) => void): Line {
  if (DataError.is(error)) {
    const { reason, problem, input, option } = error;
    return { type: "failed", failure: { dataError: { reason, problem, input, option } } };
  }
  if (ExecutorError.is(error) && ["closed", "load-failed"].includes(error.code)) {
    return { type: "failed", failure: { code: error.code, message: error.message } };
  }
  const { status, message } = httpErrorOf(error, onError);
  return { type: "failed", failure: { code: codes[status] ?? "unreachable", message } };
}
