import type { RuleInput } from "../rule/run-code-rule.js";
import { ConfigError } from "../yaml/config-error.js";
import { IsolateProcess } from "./isolate-process.js";
import type { Fault, LoadRequest, Reply } from "./protocol.js";

/** Time beyond a rule's own, for starting a process and copying a file on a busy machine. */
const graceMs = 20_000;
/** A rule that has only ever hit a limit, this often, is not waited for on every other file. */
const maxStrikes = 3;

/** Runs one pack's rules in turn, and replaces the process after any that passes a limit. */
export class PackRunner {
  readonly #name: string;
  readonly #load: LoadRequest;
  readonly #strikes = new Map<string, Error[]>();
  readonly #proven = new Set<string>();
  #process: IsolateProcess | undefined;
  /** The input that the process holds; undefined while it has run nothing. */
  #held: RuleInput | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(name: string, load: LoadRequest) {
    this.#name = name;
    this.#load = load;
  }

  /** Starts a process, and gives the JSON that describes the rules of each module. */
  async start(): Promise<string> {
    const child = new IsolateProcess();
    this.#process = child;
    const { timeoutMs, modules, folder } = this.#load;
    const reply = await child.ask(this.#load, timeoutMs * modules.length + graceMs);
    if ("json" in reply) return reply.json;
    await this.#stop();
    const reason =
      reply.fault === "setup"
        ? `The pack "${this.#name}" has code rules, which need isolated-vm, and that ${reply.detail}. Or trust the pack: --trust ${this.#name}.`
        : `The module cannot be loaded: ${this.#explain(reply)}`;
    throw new ConfigError(reason, { file: child.loading ?? folder });
  }

  /** Gives the JSON of a rule's reports. */
  run(id: string, input: RuleInput): Promise<string> {
    const result = this.#queue.then(() => this.#runNow(id, input));
    this.#queue = result.catch(() => {});
    return result;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#stop();
  }

  async #runNow(id: string, input: RuleInput): Promise<string> {
    if (this.#closed) throw new Error("The validator is closed.");
    const strikes = this.#strikes.get(id) ?? [];
    if (strikes.length >= maxStrikes && !this.#proven.has(id)) throw strikes.at(-1);
    if (!this.#process) await this.start();
    const { module, file, context, options } = input;
    const held = this.#held;
    const isHeld = held?.module === module && held.context === context;
    const subject = isHeld ? undefined : { module: module.toData(), file, context };
    const reply = (await this.#process?.ask(
      { type: "run", id, options, subject },
      this.#load.timeoutMs + graceMs,
    )) ?? { fault: "crash" };
    this.#held = input;
    if ("json" in reply) {
      this.#proven.add(id);
      return reply.json;
    }
    const error = new Error(this.#explain(reply));
    if (reply.fault === "error") throw error;
    await this.#stop();
    // What another rule left behind may be the cause, so only a fresh process lays the blame.
    if (held && reply.fault !== "timeout") return this.#runNow(id, input);
    this.#strikes.set(id, [...strikes, error].slice(-maxStrikes));
    throw error;
  }

  async #stop(): Promise<void> {
    const child = this.#process;
    this.#process = undefined;
    this.#held = undefined;
    await child?.close();
  }

  #explain({ fault, detail }: Exclude<Reply, { json: string }>): string {
    const reasons: Partial<Record<Fault, string>> = {
      timeout: `It ran past its time limit of ${this.#load.timeoutMs} ms.`,
      memory: `It passed its memory limit of ${this.#load.memoryMb} MB.`,
      crash: "It crashed the process that ran it.",
    };
    return reasons[fault] ?? detail ?? "";
  }
}
