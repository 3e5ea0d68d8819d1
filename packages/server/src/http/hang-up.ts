import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import type { FastifyReply } from "fastify";
import type { App } from "./context.js";

/** Aborts if the caller leaves before its answer is complete. */
export function hangUpSignal({ raw }: FastifyReply): AbortSignal {
  const controller = new AbortController();
  if (raw.destroyed) controller.abort();
  else raw.once("close", () => raw.writableFinished || controller.abort());
  return controller.signal;
}

/** Node never closes an answer that waits behind another on a lost connection, so this does. */
export function closePipelined({ server }: App): void {
  server.prependListener("request", ({ socket }: { socket: Socket }, answer: ServerResponse) => {
    if (answer.socket) return;
    const close = (): void => void answer.destroy().emit("close");
    socket.setMaxListeners(0).once("close", close);
    answer.once("socket", () => socket.off("close", close));
  });
}
