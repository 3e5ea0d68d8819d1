import { randomUUID } from "node:crypto";
import type { Plan } from "../watchers.js";
import { type Forkable, ForkNursery } from "./fork-nursery.js";
import type { Warden, WorkerMessage } from "./warden.js";
import type { CallLine, Confinement, Nursery, Request, Role, Verdict, Worker } from "./worker.js";

const mebibyte = 2 ** 20;

/** Importing watchers is granted nothing, and needs little. */
const surveying: Confinement = {
  limits: {
    seconds: 30,
    setupSeconds: 30,
    memory: 1024 * mebibyte,
    // Until it starts, this bounds all of the process, with the libraries that it inherits.
    loadMemory: 2048 * mebibyte,
    processes: 16,
    files: 100,
    fileBytes: mebibyte,
    outputBytes: mebibyte,
    eventBytes: mebibyte,
    replyBytes: mebibyte,
  },
  grants: { read: [], hosts: {} },
  servers: [],
  links: {},
  copies: {},
};

let lastId = 0;

/** The host's handle on a process under the warden. Commands may be sent before it exists. */
export class ForkedWorker implements Worker, Forkable {
  readonly workingFolder: string;
  readonly #waiting: ((verdict: Verdict) => void)[] = [];
  readonly #warming: (() => void)[] = [];
  #onOutput: Request["onOutput"];
  #started = false;
  #killed = false;
  #end: Verdict | undefined;
  /** The key of the plan that the process has, by a message, a request or its parent. */
  #plan: string | undefined;
  /** The fork server that it comes from, by way of any others. */
  #server: ForkedWorker | undefined;

  /** With no more than the warden, this is the first fork server. */
  constructor(
    private readonly warden: Warden,
    readonly role: Role = "server",
    private readonly id = 0,
    private readonly folder = warden.folder,
  ) {
    this.workingFolder = `${folder}/work`;
    if (warden.alive) warden.listeners.set(id, (message, body) => this.#hear(message, body));
    else this.#end = { outcome: "lost", body: Buffer.alloc(0), started: false };
  }

  get alive(): boolean {
    return !this.#end && this.warden.alive;
  }

  get end(): Verdict | undefined {
    return this.#end;
  }

  fork(role: Role): ForkedWorker {
    const shares = role !== "run" && role !== "load" && role !== "session";
    const folder = shares ? this.folder : `${this.folder}/${randomUUID().slice(-12)}`;
    const child = new ForkedWorker(this.warden, role, ++lastId, folder);
    child.#plan = this.#plan;
    if (role !== "server") child.#server = this.#server ?? this;
    this.warden.send({ type: "fork", id: child.id, parent: this.id, role, folder });
    return child;
  }

  preload(modules: readonly string[]): void {
    this.warden.send({ type: "preload", id: this.id, modules });
  }

  learn(plan: Plan): void {
    if (this.#plan === plan.key) return;
    this.#plan = plan.key;
    this.warden.send({ type: "watch", id: this.id, plan: plan.json });
    this.#server?.learn(plan);
  }

  async survey(): Promise<void> {
    const plan = this.#plan;
    const child = this.fork("run");
    const { outcome, body } = await child.ask({
      confinement: surveying,
      task: { action: "survey" },
    });
    child.release();
    if (outcome !== "replied" || plan !== this.#plan || !this.alive) return;
    this.warden.send({ type: "survey", id: this.id, survey: body.toString() });
  }

  /**
   * Has the process walk the libraries' common paths whenever it is idle, or with `walk` false
   * just catch up. With `seal` it first confines itself to those files, and can be granted no more.
   */
  warm({ walk = true, seal }: { walk?: boolean; seal?: string[] } = {}): Promise<void> {
    if (this.#end) return Promise.resolve();
    this.warden.send({ type: "warm", id: this.id, walk, seal });
    return new Promise((resolve) => this.#warming.push(resolve));
  }

  ask({ confinement, task, onOutput }: Request): Promise<Verdict> {
    this.#onOutput = onOutput;
    const verdict = this.#verdict();
    const line = task.host && this.alive ? this.#expect(task.host, verdict) : undefined;
    const header = { type: "request", id: this.id, reads: hasData(task), line, ...confinement };
    const watch = task.watch?.key === this.#plan ? undefined : task.watch;
    this.#plan = watch?.key ?? this.#plan;
    // So that the next session has the watchers compiled already.
    if (watch) this.#server?.learn(watch);
    const body = JSON.stringify({ ...task, watch });
    this.warden.send({ ...header, listens: onOutput !== undefined }, body);
    return verdict;
  }

  async kill(): Promise<void> {
    if (this.#end) return;
    this.warden.send({ type: "kill", id: this.id });
    this.#killed = true;
    await this.#verdict();
  }

  release(): void {
    if (this.role === "run" && this.#end?.files) this.warden.send({ type: "release", id: this.id });
  }

  nursery(): Nursery {
    return new ForkNursery(this);
  }

  /** Has `host` answer the request's calls, and returns how the warden reaches it. */
  #expect(host: CallLine, verdict: Promise<Verdict>): object {
    const switchboard = this.warden.switchboard();
    const suspend = (): (() => void) => {
      this.warden.send({ type: "suspend", id: this.id });
      return () => this.warden.send({ type: "proceed", id: this.id });
    };
    const line = switchboard.expect((socket) => host.serve(socket, socket, suspend));
    void verdict.then(({ started }) => {
      switchboard.forget(line.ticket);
      if (started) host.end();
    });
    return line;
  }

  #verdict(): Promise<Verdict> {
    if (this.#end) return Promise.resolve(this.#end);
    return this.warden.hold(new Promise((resolve) => this.#waiting.push(resolve)));
  }

  #hear(message: WorkerMessage, body: Buffer): void {
    if (message.type === "output") this.#onOutput?.(message.stream, body);
    else if (message.type === "warmed") this.#warming.shift()?.();
    else if (message.type === "started") {
      this.#started = true;
      this.#endWarming();
    } else if (message.type === "done") {
      // An answer that crossed with a kill is void: what it would keep is about to end.
      if (message.kept && this.#killed) return;
      const verdict = { ...message, body, started: this.#started };
      this.#onOutput = undefined;
      this.#started = false;
      if (!verdict.kept) {
        this.#end = verdict;
        this.warden.listeners.delete(this.id);
        this.#endWarming();
      }
      for (const resolve of this.#waiting.splice(0)) resolve(verdict);
    }
  }

  /** A process that takes a request, or ends, drops its warming without a word. */
  #endWarming(): void {
    for (const resolve of this.#warming.splice(0)) resolve();
  }
}

function hasData(task: Request["task"]): boolean {
  return Object.keys(task.data ?? {}).length > 0 || task.restore !== undefined;
}
