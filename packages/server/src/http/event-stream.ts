import { PassThrough } from "node:stream";
import type { FastifyReply } from "fastify";

/** Proxies drop a connection that is silent for a minute. */
const heartbeatMs = 15_000;

export interface EventStream {
  send(type: string, data: unknown): void;
  end(): void;
}

/** Starts a 200 answer of server-sent events, each with one line of JSON. */
export function openEventStream(reply: FastifyReply): EventStream {
  const stream = new PassThrough();
  const write = (text: string): boolean => stream.writable && stream.write(text);
  const heartbeat = setInterval(() => write(":\n\n"), heartbeatMs);
  stream.once("close", () => clearInterval(heartbeat));
  write(":\n\n");
  reply.type("text/event-stream").header("x-accel-buffering", "no").send(stream);
  return {
    send: (type, data) => write(`event: ${type}\ndata: ${JSON.stringify(data ?? null)}\n\n`),
    end: () => stream.end(),
  };
}
