import type { Readable } from "node:stream";
import * as z from "zod";
import { dataErrorFrom } from "../data/index.js";
import { ExecutorError, type ExecutorErrorCode } from "../executor-error.js";
import { unlessAborted } from "../runs/exchange.js";
import { Queue } from "../runs/queue.js";
import type { Body, Connection } from "./connection.js";
import type { Content } from "./content.js";
import type { Parcel } from "./parcel.js";
import type { CallLine } from "./remote-calls.js";
import { type Failure, type Line, lineSchema } from "./replies.js";

export type OutputLine = Extract<Line, { type: "output" }>;

export interface CallOptions {
  parcel?: Parcel;
  /** More that the server may ask for. */
  contents?: Content[];
  signal?: AbortSignal;
  /** Called once the server has the request. */
  onAccepted?: () => void;
  onOutput?: (output: OutputLine) => void;
  onCall?: (call: CallLine) => void;
  onBytes?: (piece: Buffer) => void;
}

/** A line becomes one string, and V8 has no longer one. */
const maxLineBytes = 500 * 2 ** 20;
const transfersAtOnce = 4;
const uploadedSchema = z.object({ hash: z.string() });

/** Calls the routes under `/v1/executor`, and moves content to and from the server's store. */
export class Caller {
  readonly #transfers = new Queue(transfersAtOnce, Number.POSITIVE_INFINITY);
  readonly #uploads = new Map<string, Promise<void>>();

  constructor(readonly connection: Connection) {}

  /** The value of the reply's last line. Content is sent only if the server says that it lacks it. */
  async call(route: string, request: object, options: CallOptions = {}): Promise<unknown> {
    const { parcel, signal } = options;
    const contents = [...(parcel?.contents ?? []), ...(options.contents ?? [])];
    const body = jsonBody({ ...parcel?.inputs, ...request });
    for (let attempt = 0; attempt < 3; attempt++) {
      const response = await this.connection.send("POST", `v1/executor/${route}`, body, signal);
      options.onAccepted?.();
      const line = await this.#lastLine(response, options);
      if (line.type === "done") return line.value;
      if (line.type === "failed") throw this.#errorFrom(line.failure, parcel);
      const lacking = contents.filter(({ hash }) => line.hashes.includes(hash));
      await Promise.all(lacking.map((content) => this.#share(content, signal)));
    }
    throw this.connection.badReply();
  }

  download(hash: string, signal?: AbortSignal): Promise<Buffer> {
    return this.#transfers.run(async () => {
      const route = `v1/artifacts/${hash}/artifact`;
      const response = await this.connection.send("GET", route, undefined, signal);
      return this.connection.read(response, 2 ** 31 - 1);
    }, signal);
  }

  /** Calls that need the same content at once send it once. If that fails, each tries for itself. */
  async #share(content: Content, signal?: AbortSignal): Promise<void> {
    const upload = () => this.#transfers.run(() => this.#upload(content, signal), signal);
    const key = `${content.route} ${content.hash}`;
    const shared = this.#uploads.get(key);
    if (shared) return unlessAborted(shared.catch(upload), signal);
    const own = upload().finally(() => this.#uploads.delete(key));
    this.#uploads.set(key, own);
    return own;
  }

  async #upload(content: Content, signal?: AbortSignal): Promise<void> {
    const { connection } = this;
    const response = await connection.send("POST", content.route ?? "v1/uploads", content, signal);
    const text = (await connection.read(response, 2 ** 16)).toString();
    const { hash } = connection.checked(() => uploadedSchema.parse(JSON.parse(text)));
    if (hash === content.hash) return;
    const message = `${content.label}: It changed while it was being sent. Try again.`;
    throw new ExecutorError("load-failed", message);
  }

  async #lastLine(response: Readable, { onOutput, onCall, onBytes }: CallOptions) {
    let last: Exclude<Line, { type: "output" | "call" | "bytes" }> | undefined;
    for await (const text of this.#lines(response)) {
      const line = this.connection.checked(() => lineSchema.parse(JSON.parse(text)));
      if (line.type === "output") onOutput?.(line);
      else if (line.type === "call") onCall?.(line);
      else if (line.type === "bytes") onBytes?.(Buffer.from(line.base64, "base64"));
      else last = line;
    }
    if (!last) throw this.connection.brokeOff();
    return last;
  }

  async *#lines(response: Readable): AsyncGenerator<string> {
    let [pieces, size] = [[] as Buffer[], 0];
    for await (let chunk of this.connection.chunks(response)) {
      for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n")) {
        if (size + end > 0) yield Buffer.concat([...pieces, chunk.subarray(0, end)]).toString();
        [pieces, size, chunk] = [[], 0, chunk.subarray(end + 1)];
      }
      pieces.push(chunk);
      size += chunk.length;
      if (size > maxLineBytes) throw this.connection.badReply();
    }
    if (size > 0) throw this.connection.badReply();
  }

  #errorFrom(failure: Failure, parcel?: Parcel): Error {
    const { connection } = this;
    if ("code" in failure) {
      return new ExecutorError(
        failure.code as ExecutorErrorCode,
        connection.quote(failure.message),
      );
    }
    const path = parcel?.paths.get(failure.dataError.input ?? "");
    return connection.checked(() => dataErrorFrom({ ...failure.dataError, path }));
  }
}

function jsonBody(request: object): Body {
  const bytes = Buffer.from(JSON.stringify(request));
  return { label: "the request", type: "application/json", size: bytes.length, open: () => bytes };
}
