import type { ExecutorOptions } from "../contract.js";
import type { Data } from "../data/data.js";
import { ExecutorError } from "../executor-error.js";
import { librariesNamedBy, modulesToRead } from "../python/libraries.js";
import { type PythonEnvironment, resolvePython } from "../python/resolve.js";
import { ForkBackend } from "./fork-backend.js";
import { onlyOnLinux } from "./layers.js";
import { SpawnBackend } from "./spawn-backend.js";
import type { WardenSettings } from "./warden.js";
import type { Backend } from "./worker.js";

type StartBackend = (settings: WardenSettings) => Backend;

const startForThisSystem: StartBackend = (settings) =>
  process.platform === "win32" ? new SpawnBackend(settings) : new ForkBackend(settings);

/** Finds Python, starts a backend when one is first needed, and another whenever that has died. */
export class Runtime {
  readonly #sandbox: boolean;
  readonly #stop = new AbortController();
  readonly #retiring = new Set<Promise<void>>();
  #python: Promise<PythonEnvironment> | undefined;
  #backend: Backend | undefined;

  constructor(
    private readonly options: ExecutorOptions,
    private readonly start = startForThisSystem,
  ) {
    const { isolation = "sandbox" } = options;
    if (isolation !== "sandbox" && isolation !== "none") {
      const message = `isolation must be "sandbox" or "none", and it is ${JSON.stringify(isolation)}.`;
      throw new ExecutorError("invalid-option", message);
    }
    this.#sandbox = isolation === "sandbox";
  }

  get closed(): boolean {
    return this.#stop.signal.aborted;
  }

  throwIfClosed(): void {
    this.#stop.signal.throwIfAborted();
  }

  async python(): Promise<PythonEnvironment> {
    if (this.#sandbox && process.platform !== "linux") throw onlyOnLinux();
    this.throwIfClosed();
    const { python, onProgress } = this.options;
    this.#python ??= resolvePython({ python, onProgress, signal: this.#stop.signal });
    return this.#python.catch((error) => {
      this.#python = undefined;
      this.throwIfClosed();
      throw error;
    });
  }

  async backend(): Promise<Backend> {
    if (this.#backend?.alive) return this.#backend;
    const { path, cacheFolder } = await this.python();
    const { namespaces = true, cgroup = true } = this.options;
    this.throwIfClosed();
    if (!this.#backend?.alive) {
      this.#retire();
      this.#backend = this.start({
        python: path,
        cacheFolder,
        sandbox: this.#sandbox,
        namespaces: this.#sandbox && namespaces,
        cgroup: this.#sandbox && cgroup,
      });
    }
    return this.#backend as Backend;
  }

  async warm(next?: { code: string; data?: Data }): Promise<void> {
    const backend = await this.backend();
    const tables = ["numpy", "pandas"];
    const wanted = next
      ? [[...librariesNamedBy(next.code), ...modulesToRead(next.data)]]
      : [[], tables, [...tables, "scipy.stats", "matplotlib.pyplot"]];
    await Promise.all([backend.ready, ...wanted.map((modules) => backend.warm(modules, !next))]);
  }

  async close(): Promise<void> {
    this.#stop.abort(new ExecutorError("closed", "This executor is closed. Create a new one."));
    this.#retire();
    await Promise.allSettled([this.#python, ...this.#retiring]);
  }

  #retire(): void {
    const closing = this.#backend?.close();
    this.#backend = undefined;
    if (!closing) return;
    this.#retiring.add(closing);
    void closing.then(() => this.#retiring.delete(closing));
  }
}
