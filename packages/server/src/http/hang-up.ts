import type { FastifyReply } from "fastify";

/** Aborts if the caller leaves before its answer is complete. */
export function hangUpSignal({ raw }: FastifyReply): AbortSignal {
  const controller = new AbortController();
  if (raw.destroyed) controller.abort();
  else raw.once("close", () => raw.writableFinished || controller.abort());
  return controller.signal;
}
