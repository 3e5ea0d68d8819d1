import { availableParallelism } from "node:os";
import { orContainer } from "./container/fallback.js";
import type {
  Executor,
  ExecutorOptions,
  Limits,
  LoadedData,
  LoadOptions,
  RunOptions,
  Session,
  SessionOptions,
  Terms,
} from "./contract.js";
import { type Data, type DataDescription, parseDescription, prepareData } from "./data/index.js";
import { hasFunctions, hostOf } from "./functions/host.js";
import {
  checkRunOptions,
  executorOptionNames,
  inspectNames,
  loadOptionNames,
  runOptionNames,
  sessionOptionNames,
  warmNames,
} from "./options.js";
import {
  type Inspection,
  type InspectRequest,
  librariesNamedBy,
  mayComeFromDamage,
  modulesToRead,
} from "./python/index.js";
import type { RunResult } from "./run-result.js";
import { confinementOf, givenNames, resolveAccess } from "./runs/access.js";
import { type Answer, Cell } from "./runs/cell.js";
import { abortedVerdict, diedUnused, exchange, unlessAborted } from "./runs/exchange.js";
import { folderRemoved, loadFailure } from "./runs/failure.js";
import { foreseeable } from "./runs/foreseeable.js";
import { HeldData } from "./runs/held-data.js";
import type { Holding } from "./runs/holding.js";
import { cachedInspection } from "./runs/inspection-cache.js";
import { defaultLimits, resolveLimits, wholeNumber } from "./runs/limits.js";
import { type Placed, placeFiles } from "./runs/place-files.js";
import { Queue } from "./runs/queue.js";
import { type Opening, openSession } from "./sessions/open-session.js";
import { Runtime } from "./workers/runtime.js";
import type { Backend, Task } from "./workers/worker.js";

/** An executor on this machine. Python starts on first use, or with `warm`. */
export async function createExecutor(options: ExecutorOptions = {}): Promise<Executor> {
  checkRunOptions("createExecutor", options, executorOptionNames);
  if (options.isolation === "container") {
    return (await import("./container/container-executor.js")).createContainerExecutor(options);
  }
  return orContainer(new LocalExecutor(options, new Runtime(options)), options);
}

/** A request for a worker that is forked from a fork server. */
interface Order {
  role: "run" | "load" | "session";
  task: Task;
  options: SessionOptions;
  limits: Limits;
  modules?: string[];
  /** True where the work surely imports no library. */
  bare?: boolean;
  cell?: Cell;
  opening?: Opening;
}

export class LocalExecutor implements Executor {
  readonly #limits: Limits;
  readonly #maxQueue: number;
  readonly #queue: Queue;

  constructor(
    options: ExecutorOptions,
    private readonly runtime: Runtime,
  ) {
    const { concurrency = Math.max(2, availableParallelism()), maxQueue = 1000 } = options;
    this.#limits = resolveLimits(defaultLimits, options);
    this.#maxQueue = wholeNumber("maxQueue", maxQueue, 0);
    this.#queue = new Queue(wholeNumber("concurrency", concurrency, 1), maxQueue);
  }

  async run(code: string, options: RunOptions = {}): Promise<RunResult> {
    checkRunOptions("run", options, runOptionNames);
    const limits = resolveLimits(this.#limits, options);
    const cell = new Cell(code, options, limits);
    if (cell.refusal) return cell.refusal;
    if (hasFunctions(options)) cell.offer(await hostOf(options), this.#queue);
    const modules = librariesNamedBy(code);
    const answer = await this.#ask({
      role: "run",
      task: cell.task,
      options,
      limits,
      modules,
      bare: !/import/.test(code),
      cell,
    });
    const { verdict, access } = answer;
    await answer.remove();
    if (verdict.started || verdict.outcome === "aborted") {
      return this.#note(await cell.finish(answer, givenNames(access)));
    }
    throw loadFailure(verdict, limits);
  }

  async load(data: Data, options: LoadOptions = {}): Promise<LoadedData> {
    checkRunOptions("load", options, loadOptionNames);
    return new HeldData(await this.#hold("load", { ...options, data }));
  }

  async session(options: SessionOptions = {}): Promise<Session> {
    checkRunOptions("session", options, sessionOptionNames);
    return openSession(options, (given, opening) => this.#hold("session", given, opening));
  }

  async describe(data: Data, options: LoadOptions = {}): Promise<DataDescription> {
    checkRunOptions("describe", options, loadOptionNames);
    const { verdict } = await this.#consult("run", { action: "describe" }, { ...options, data });
    return parseDescription(JSON.parse(verdict.body.toString()));
  }

  async inspect(request: InspectRequest = {}): Promise<Inspection> {
    checkRunOptions("inspect", request, inspectNames);
    return cachedInspection(await this.runtime.python(), request, async () => {
      const { verdict } = await this.#consult("run", { action: "inspect", request }, {});
      return JSON.parse(verdict.body.toString());
    });
  }

  async terms(): Promise<Terms> {
    return { sandbox: this.runtime.sandbox };
  }

  async warm(next?: { code: string; data?: Data }): Promise<void> {
    checkRunOptions("warm", next, warmNames);
    return this.runtime.warm(next);
  }

  close(): Promise<void> {
    return this.runtime.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  #note(result: RunResult): RunResult {
    if (mayComeFromDamage(result.error)) this.runtime.suspectLibraries();
    return result;
  }

  async #hold(
    role: "load" | "session",
    options: SessionOptions,
    opening?: Opening,
  ): Promise<Holding> {
    const host = await hostOf(options);
    const task = { action: "hold", brief: role === "load", session: role === "session" } as const;
    const { worker, access, remove, isolation, verdict, backend } = await this.#consult(
      role,
      task,
      options,
      opening,
    );
    return {
      holder: worker,
      brief: verdict.body.toString(),
      access,
      removeFiles: remove,
      isolation,
      limits: resolveLimits(this.#limits, options),
      queue: this.#queue,
      maxQueue: this.#maxQueue,
      isClosed: () => this.runtime.closed || Boolean(backend?.isUprooted?.()),
      note: (result) => this.#note(result),
      host,
      onEvent: options.onEvent,
      profile: options.profile,
      doubts: options.doubts,
    };
  }

  /** For a task that runs none of the caller's code, so that any failure is an exception. */
  async #consult(role: Order["role"], task: Task, options: SessionOptions, opening?: Opening) {
    const given = resolveLimits(this.#limits, options);
    const limits = { ...given, timeoutMs: given.loadTimeoutMs, ...opening?.limits };
    const { worker, ...answer } = await this.#ask({ role, task, options, limits, opening });
    worker?.release();
    if (!answer.verdict.kept) await answer.remove();
    options.signal?.throwIfAborted();
    this.runtime.throwIfClosed();
    if (!worker || answer.verdict.outcome !== "replied") throw loadFailure(answer.verdict, limits);
    return { ...answer, worker };
  }

  #ask(order: Order): Promise<Answer & Placed & { backend?: Backend }> {
    this.runtime.throwIfClosed();
    const { role, options, limits, cell, opening } = order;
    const { signal } = options;
    return this.#queue.run(async () => {
      const { specs, files } = await prepareData(options.data);
      const asked = await resolveAccess(options, files);
      const { env, pythonPath, tableFiles } = asked;
      const task = { ...order.task, data: specs, env, pythonPath, tableFiles };
      const modules = [
        ...modulesToRead(options.data),
        ...(order.modules ?? opening?.modules ?? []),
      ];
      const start = () => this.runtime.backend(modules.length > 0 || !order.bare);
      for (let attempt = 0; ; attempt++) {
        const givenUp = signal?.aborted || this.runtime.closed;
        const backend = givenUp ? undefined : await unlessAborted(start(), signal);
        if (!backend)
          return { verdict: abortedVerdict, isolation: [], access: asked, async remove() {} };
        const placed = await placeFiles(asked, specs, backend);
        const { access, remove, ...more } =
          (await opening?.furnish(placed, backend, limits)) ?? placed;
        Object.assign(task, more);
        const confinement = confinementOf(access, limits, limits.loadTimeoutMs);
        const nursery = role === "run" ? backend.nursery(modules) : undefined;
        const worker =
          nursery?.take(modules, foreseeable(access), task.watch) ??
          backend.holder(role as "load", modules);
        const request = {
          confinement,
          task,
          onOutput: (cell ?? opening?.listener)?.listenTo(worker),
        };
        const verdict = await exchange(worker, request, signal);
        if (this.runtime.closed && !verdict.started) continue;
        const { isolation } = await backend.ready;
        // Whatever came of it, its files have gone.
        if (!signal?.aborted && backend.isUprooted?.()) {
          await Promise.all([worker.kill(), remove()]);
          if (verdict.started || attempt >= 2) throw folderRemoved();
          continue;
        }
        if (!verdict.started && verdict.outcome !== "aborted") this.runtime.suspectLibraries();
        if (diedUnused(verdict) && attempt < 2) {
          await remove();
          continue;
        }
        nursery?.replenish();
        if (role === "load") backend.replenishLoader?.(modules);
        return { verdict, worker, isolation, access, remove, backend };
      }
    }, signal);
  }
}
