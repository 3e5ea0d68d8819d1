import type { OptionNames } from "@pyvet/options";
import * as z from "zod";
import type {
  Executor,
  Limits,
  LoadedData,
  LoadOptions,
  RunOptions,
  Session,
  SessionOptions,
  Terms,
} from "../contract.js";
import { type Data, type DataDescription, parseDescription } from "../data/index.js";
import { ExecutorError } from "../executor-error.js";
import { hostOf } from "../functions/host.js";
import {
  checkRunOptions,
  inspectNames,
  limitNames,
  loadOptionNames,
  runOptionNames,
  sessionOptionNames,
  warmNames,
} from "../options.js";
import { type Inspection, type InspectRequest, parseInspection } from "../python/inspection.js";
import type { RunResult } from "../run-result.js";
import { wholeNumber } from "../runs/limits.js";
import { Queue } from "../runs/queue.js";
import { Caller } from "./call.js";
import { Connection } from "./connection.js";
import { Packer, type Parcel } from "./parcel.js";
import { givenLimits, RemoteCell } from "./remote-cell.js";
import { RemoteSession } from "./remote-session.js";
import { type Opening, RemoteWorkspace } from "./remote-workspace.js";
import { type Opened, openedSchema } from "./replies.js";
import { runProfiles } from "./requests.js";
import { Scope } from "./scope.js";

/** Options of `createRemoteExecutor`. A limit that is left out is the server's. */
export interface RemoteExecutorOptions extends Partial<Limits> {
  /** Where `pyvet serve` answers, with a path if a proxy adds one. */
  url: string | URL;
  token?: string;
  /** Calls at a time. Default 16. */
  concurrency?: number;
  /** Calls that may wait for their turn. One more is refused with "queue-full". Default 1,000. */
  maxQueue?: number;
  /** How long a request may wait, in all, for a busy server's `Retry-After`. Default 30,000. */
  retryMs?: number;
}

const remoteOptionNames: OptionNames<RemoteExecutorOptions> = {
  url: true,
  token: true,
  concurrency: true,
  maxQueue: true,
  retryMs: true,
  ...limitNames,
};

/** An executor that runs code on a `pyvet serve`. It needs no Python, and connects on first use. */
export async function createRemoteExecutor(options: RemoteExecutorOptions): Promise<Executor> {
  checkRunOptions("createRemoteExecutor", options, remoteOptionNames);
  const { url, token, retryMs = 30_000 } = options;
  return new RemoteExecutor(
    options,
    new Connection(url, token, wholeNumber("retryMs", retryMs, 0)),
  );
}

const termsSchema = z.object({ sandbox: z.boolean(), profile: runProfiles });

export class RemoteExecutor implements Executor {
  readonly #caller: Caller;
  readonly #limits: Partial<Limits>;
  readonly #maxQueue: number;
  readonly #queue: Queue;
  /** Opens wait apart: one that waits for a place must not hold up the cell that would free it. */
  readonly #opens: Queue;
  readonly #packer = new Packer();
  readonly #workspaces = new Map<string, RemoteWorkspace>();
  readonly #open = new AbortController();

  constructor(options: Omit<RemoteExecutorOptions, "url">, connection: Connection) {
    const { concurrency = 16, maxQueue = 1000 } = options;
    this.#caller = new Caller(connection);
    this.#limits = givenLimits(options);
    this.#maxQueue = wholeNumber("maxQueue", maxQueue, 0);
    this.#queue = new Queue(wholeNumber("concurrency", concurrency, 1), maxQueue);
    this.#opens = new Queue(concurrency, maxQueue);
  }

  async run(code: string, options: RunOptions = {}): Promise<RunResult> {
    checkRunOptions("run", options, runOptionNames);
    this.#open.signal.throwIfAborted();
    using stop = new Scope(options.signal, this.#open.signal);
    const { signal } = stop;
    const cell = new RemoteCell(code, options, stop);
    const limits = givenLimits(options, this.#limits);
    const extra = { limits, atLeast: givenLimits(options.atLeast ?? {}), profile: options.profile };
    return await this.#queue.run(async () => {
      const hosting = { host: await hostOf(options), limits, queue: this.#queue };
      const parcel = signal.aborted ? undefined : await this.#packer.pack(options);
      return cell.run(this.#caller, "run", extra, {
        parcel,
        signal,
        hosting,
        folders: parcel?.folders ?? [],
      });
    }, signal);
  }

  async load(data: Data, options: LoadOptions = {}): Promise<LoadedData> {
    checkRunOptions("load", options, loadOptionNames);
    const opening = await this.#hold("load", { ...options, data });
    return this.#track(opening.id, new RemoteWorkspace(opening));
  }

  async session(options: SessionOptions = {}): Promise<Session> {
    checkRunOptions("session", options, sessionOptionNames);
    const opening = await this.#hold("session", options);
    const packer = this.#packer;
    const adopt = (opened: Opened): Promise<Session> =>
      this.#track(opened.id, new RemoteSession({ ...opening, ...opened, packer, adopt }));
    return adopt(opening);
  }

  async describe(data: Data, options: LoadOptions = {}): Promise<DataDescription> {
    checkRunOptions("describe", options, loadOptionNames);
    return this.#consult("describe", {}, parseDescription, { ...options, data });
  }

  async inspect(request: InspectRequest = {}): Promise<Inspection> {
    checkRunOptions("inspect", request, inspectNames);
    return this.#consult("inspect", request, parseInspection);
  }

  terms(): Promise<Terms> {
    return this.#consult("terms", {}, (value) => termsSchema.parse(value));
  }

  /** The server keeps itself warm. This proves that it answers, takes the token and has Python. */
  async warm(next?: { code: string }): Promise<void> {
    checkRunOptions("warm", next, warmNames);
    if (!next) await this.inspect();
  }

  async close(): Promise<void> {
    this.#open.abort(new ExecutorError("closed", "This executor is closed. Create a new one."));
    await Promise.all([...this.#workspaces.values()].map((workspace) => workspace.close()));
    this.#caller.connection.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #hold(kind: "load" | "session", options: SessionOptions): Promise<Opening & Opened> {
    const parse = (value: unknown, parcel?: Parcel) => ({
      ...openedSchema.parse(value),
      folders: parcel?.folders ?? [],
      granted: parcel?.granted ?? [],
    });
    const host = await hostOf(options);
    const request = { kind, profile: options.profile };
    return {
      ...(await this.#consult("workspaces", request, parse, options)),
      kind,
      caller: this.#caller,
      queue: this.#queue,
      maxQueue: this.#maxQueue,
      host,
      limits: givenLimits(options, this.#limits),
      onEvent: options.onEvent,
      doubts: options.doubts,
      onClosed: (id) => this.#workspaces.delete(id),
    };
  }

  /** It closes with the executor. */
  async #track<T extends RemoteWorkspace>(id: string, workspace: T): Promise<T> {
    this.#workspaces.set(id, workspace);
    if (this.#open.signal.aborted) await this.close();
    return workspace;
  }

  /** For a call that runs none of the caller's code, so that an abort is an exception. */
  async #consult<T>(
    route: string,
    request: object,
    parse: (value: unknown, parcel?: Parcel) => T,
    options?: SessionOptions,
  ): Promise<T> {
    using stop = new Scope(options?.signal, this.#open.signal);
    const { signal } = stop;
    const limits = options && givenLimits(options, this.#limits);
    const queue = route === "workspaces" ? this.#opens : this.#queue;
    try {
      return await queue.run(async () => {
        signal.throwIfAborted();
        const parcel = options && (await this.#packer.pack(options));
        const value = await this.#caller.call(route, { ...request, limits }, { parcel, signal });
        return this.#caller.connection.checked(() => parse(value, parcel));
      }, signal);
    } catch (error) {
      signal.throwIfAborted();
      throw error;
    }
  }
}
