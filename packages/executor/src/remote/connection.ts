import * as http from "node:http";
import * as https from "node:https";
import type { Duplex, Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { proxyAgent } from "@pyvet/options/proxy";
import * as z from "zod";
import { ExecutorError, type ExecutorErrorCode } from "../executor-error.js";
import { unlessAborted } from "../runs/exchange.js";
import { parseAddress, parseToken } from "./address.js";

export interface Body {
  /** What to call it in a message. */
  label: string;
  type: string;
  size: number;
  /** Called again for each attempt. */
  open(): Uint8Array | Readable;
}

/** The way to a server in a container, which has no address. */
export interface Tunnel {
  /** Resolves once `connect` works. */
  open(): Promise<void>;
  connect(): Duplex;
}

/** A server that is working sends an empty line well within this time. */
const silenceMs = 60_000;
const connectMs = 10_000;
const refusalSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

/** Requests to one server. It follows no redirect, and every failure is an ExecutorError. */
export class Connection {
  readonly #base: URL;
  readonly #token: string | undefined;
  readonly #client: typeof http | typeof https;
  readonly #agent: http.Agent;

  constructor(
    url: string | URL,
    token: string | undefined,
    private readonly retryMs: number,
    readonly tunnel?: Tunnel,
  ) {
    this.#base = parseAddress(url);
    this.#token = parseToken(token);
    this.#client = this.#base.protocol === "https:" ? https : http;
    // An idle socket is dropped before a server or proxy would drop it under a request.
    const pooling = { keepAlive: true, timeout: 4000 };
    this.#agent = (!tunnel && proxyAgent(pooling)) || new this.#client.Agent(pooling);
    if (tunnel) this.#agent.createConnection = () => tunnel.connect();
  }

  /** Resolves with a successful response. Waits and tries again where the server says to. */
  async send(
    method: string,
    route: string,
    body?: Body,
    signal?: AbortSignal,
  ): Promise<http.IncomingMessage> {
    if (this.tunnel) await unlessAborted(this.tunnel.open(), signal);
    signal?.throwIfAborted();
    const deadline = performance.now() + this.retryMs;
    for (;;) {
      const response = await this.#request(method, route, body, signal);
      const status = response.statusCode ?? 0;
      if (status >= 200 && status < 300) return response;
      const refusal = await this.#refusal(response, body);
      const waitMs = status === 429 || status === 503 ? retryAfterMs(response) : Number.NaN;
      if (!(performance.now() + waitMs <= deadline)) throw refusal;
      await sleep(waitMs * (1 + Math.random() / 4), undefined, { signal });
    }
  }

  /** The whole body of a response. */
  async read(response: Readable, maxBytes: number): Promise<Buffer> {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of this.chunks(response)) {
      size += chunk.length;
      if (size > maxBytes) throw this.badReply();
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }

  async *chunks(response: Readable): AsyncGenerator<Buffer> {
    try {
      yield* response;
    } catch {
      throw this.brokeOff();
    }
  }

  /** What `parse` makes of a reply. If it throws, the reply is at fault. */
  checked<T>(parse: () => T): T {
    try {
      return parse();
    } catch {
      throw this.badReply();
    }
  }

  brokeOff(): ExecutorError {
    return this.#error("unreachable", "broke off its answer. The code may have run.");
  }

  badReply(): ExecutorError {
    const advice = "Check that the URL is that of `pyvet serve`, and that it is up to date.";
    return this.#error("bad-reply", `did not answer as a pyvet server does. ${advice}`);
  }

  /** A server's words, fit to print: a proxy may quote the request. */
  quote(text: string): string {
    const hidden = this.#token ? text.replaceAll(this.#token, "***") : text;
    return hidden.replace(/[^\P{Cc}\n]/gu, " ").slice(0, 4000);
  }

  close(): void {
    this.#agent.destroy();
  }

  #request(method: string, route: string, body?: Body, signal?: AbortSignal) {
    return new Promise<http.IncomingMessage>((resolve, reject) => {
      const headers = {
        ...(this.#token && { authorization: `Bearer ${this.#token}` }),
        ...(body && { "content-type": body.type, "content-length": body.size }),
      };
      const options = { method, headers, signal, agent: this.#agent, timeout: connectMs };
      const request = this.#client.request(new URL(route, this.#base), options, resolve);
      request.setTimeout(silenceMs, () => request.destroy(new Error("no answer in time")));
      request.on("error", ({ code, message }: NodeJS.ErrnoException) => {
        const advice = this.tunnel
          ? "The next call starts another."
          : "Check the URL, and that `pyvet serve` is running there.";
        reject(this.#error("unreachable", `cannot be reached (${code ?? message}). ${advice}`));
      });
      const content = body?.open();
      if (!content || content instanceof Uint8Array) return void request.end(content);
      request.on("close", () => content.destroy());
      content.on("error", (error) => {
        reject(new ExecutorError("invalid-option", `${body?.label}: ${error.message}`));
        request.destroy();
      });
      content.pipe(request);
    });
  }

  async #refusal(response: http.IncomingMessage, body?: Body): Promise<ExecutorError> {
    const status = response.statusCode ?? 0;
    const own = await this.read(response, 2 ** 16)
      .then((bytes) => refusalSchema.parse(JSON.parse(bytes.toString())).error)
      .catch(() => undefined);
    const said = own ? ` ${this.quote(own.message)}` : "";
    if (status >= 300 && status < 400) {
      const target = this.quote(response.headers.location ?? "another place");
      const advice = "No redirect is followed, so give the final URL.";
      return this.#error("bad-reply", `redirects to ${target}. ${advice}`);
    }
    if (status === 401) {
      const problem = this.#token ? "does not accept this token" : "needs a token";
      const advice = "Give one of its own: PYVET_TOKEN for the command, `token` for the library.";
      return this.#error("unauthorized", `${problem}. ${advice}`);
    }
    if (status === 403) return this.#error("unauthorized", `refuses this client (403).${said}`);
    if (status === 413) {
      const what = `${body?.label} (${body?.size.toLocaleString("en-US")} bytes)`;
      return this.#error("too-large", `finds ${what} too large.${said || " Send less."}`);
    }
    if (status === 429) return this.#error("queue-full", `is busy.${said || " Try again later."}`);
    if (status >= 500) return this.#error("unreachable", `failed with status ${status}.${said}`);
    if (own?.code === "closed") return new ExecutorError("closed", said.trim());
    if (!own || status === 404) return this.badReply();
    return new ExecutorError("invalid-option", said.trim());
  }

  #error(code: ExecutorErrorCode, predicate: string): ExecutorError {
    if (this.tunnel) return new ExecutorError(code, `The container ${predicate}`);
    const address = this.quote(this.#base.href.slice(0, -1));
    return new ExecutorError(code, `The server at ${address} ${predicate}`);
  }
}

/** NaN where the server names no time. */
function retryAfterMs({ headers }: http.IncomingMessage): number {
  const text = headers["retry-after"] ?? "";
  return Math.max(/^\d+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now(), 100);
}
