import type {
  AddOptions,
  CellOptions,
  Limits,
  SavedSession,
  Session,
  SessionFile,
  Skipped,
  VariablesOptions,
} from "../contract.js";
import { type DataDescription, DataError, parseDescription } from "../data/index.js";
import { sessionClosed } from "../executor-error.js";
import { refuseClashes } from "../functions/host.js";
import { addOptionNames, checkRunOptions, variablesOptionNames } from "../options.js";
import type { RunResult } from "../run-result.js";
import { addToSession } from "../sessions/add.js";
import type { Belongings } from "../sessions/open-session.js";
import { type Ask, saveSession } from "../sessions/save.js";
import type { SessionFolder } from "../sessions/session-folder.js";
import type { Listener } from "../sessions/steps.js";
import type { Task } from "../workers/worker.js";
import { givenNames } from "./access.js";
import type { Answer, Cell } from "./cell.js";
import { abortedVerdict } from "./exchange.js";
import { failureOf, loadFailure } from "./failure.js";
import { cellOf, type Holding, patientLimits } from "./holding.js";
import { Queue } from "./queue.js";
import { SessionProcesses } from "./session-processes.js";

// Describing calls the code's own `__repr__`, and the next cell waits for it.
const describeAheadMs = 100;

/** A session on this machine. Each cell is a transaction. */
export class LocalSession implements Session {
  readonly #turns: Queue;
  readonly skipped: readonly Skipped[];
  #processes: SessionProcesses;
  /** What was not put back, and has been in no result yet. */
  #losses: Skipped[] = [];
  #closed = false;
  /** As `Holding.brief`, for the present state. */
  #brief: string;
  #briefWasAsked = false;
  #slowToDescribe = false;
  /** The work that is done while the session is idle, and that the next turn waits for. */
  #settling: Promise<void>;

  constructor(
    private holding: Holding,
    private belongings: Belongings,
  ) {
    this.#turns = new Queue(1, holding.maxQueue);
    this.skipped = belongings.skipped;
    this.#processes = new SessionProcesses(holding);
    this.#brief = holding.brief;
    this.#settling = this.#processes.commitOrEnd();
    void this.#warmOnceSettled();
  }

  async run(code: string, options: CellOptions = {}): Promise<RunResult> {
    const cell = cellOf(this.holding, code, options);
    if (cell.refusal) return cell.refusal;
    return this.#inTurn(async () => {
      let answer = await this.#ask(cell.task, cell.limits, cell, options.signal);
      // A thread of an earlier cell may have ended the process just now.
      if (!answer.verdict.started && answer.verdict.outcome !== "aborted" && !this.#closed) {
        await this.#mend();
        if (this.#processes.alive)
          answer = await this.#ask(cell.task, cell.limits, cell, options.signal);
      }
      const result = this.holding.note(await this.#conclude(cell, answer));
      // A cell that was aborted while it waited is out of turn, and has no process.
      const notRestored = answer.worker ? this.#losses.splice(0) : [];
      return notRestored.length > 0 ? { ...result, notRestored } : result;
    }, options.signal);
  }

  async variables(options: VariablesOptions = {}): Promise<DataDescription> {
    checkRunOptions("variables", options, variablesOptionNames);
    const { brief } = options;
    const limits = patientLimits(this.holding);
    return this.#inTurn(async () => {
      if (brief) this.#briefWasAsked = true;
      const known = brief && this.#processes.alive && JSON.parse(this.#brief);
      if (known) return parseDescription(known);
      const { verdict } = await this.#ask({ action: "describe", brief }, limits);
      if (!this.#processes.alive) await this.close();
      if (verdict.outcome !== "replied") throw loadFailure(verdict, limits);
      return parseDescription(JSON.parse(verdict.body.toString()));
    });
  }

  async add(options: AddOptions = {}): Promise<void> {
    checkRunOptions("add", options, addOptionNames);
    refuseClashes(this.holding.host, options.data);
    let asked = false;
    const ask: Ask = async (...request) => {
      const answer = await this.#ask(...request);
      asked = answer.worker !== undefined;
      return answer;
    };
    return this.#inTurn(async () => {
      const limits = patientLimits(this.holding);
      try {
        await this.#inFolder((folder) => addToSession(ask, folder, limits, options));
      } catch (error) {
        if (asked) await this.#undo();
        const tooLarge = DataError.is(error) && error.reason === "memory" && !this.#closed;
        if (tooLarge && (await this.#loadInFreshProcess(options))) return;
        throw error;
      }
      this.#brief = "null";
      await this.#processes.commitOrEnd();
    }, options.signal);
  }

  async files(): Promise<SessionFile[]> {
    return this.#inTurn(() => this.#inFolder((folder) => folder.list()));
  }

  async readFile(name: string): Promise<Uint8Array> {
    return this.#inTurn(() => this.#inFolder((folder) => folder.read(name)));
  }

  async save(): Promise<SavedSession> {
    return this.#inTurn(() => this.#save());
  }

  async fork(): Promise<Session> {
    return this.belongings.reopen((await this.save()).bytes);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#processes.close();
    await this.holding.removeFiles();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /** The folder goes with the session, so whatever is found there after its end is void. */
  #inFolder<T>(work: (folder: SessionFolder) => Promise<T>): Promise<T> {
    return work(this.belongings.folder).finally(() => {
      if (this.#closed || !this.#processes.alive) throw sessionClosed();
    });
  }

  #save(): Promise<SavedSession> {
    const ask: Ask = (...request) => this.#ask(...request);
    return saveSession(ask, this.belongings.folder, patientLimits(this.holding));
  }

  /** Keeps what a good cell did, and undoes what any other did. */
  async #conclude(cell: Cell, answer: Answer): Promise<RunResult> {
    const { seen } = this.belongings.folder;
    const seenBefore = [...seen];
    let kept = !answer.worker;
    try {
      let result = await cell.finish(answer, givenNames(this.holding.access), seen);
      const { verdict } = answer;
      // Threads can pass a limit before there is a checkpoint, and then the cell has failed.
      const late = result.success && verdict.threads && (await this.#processes.commit());
      if (late) {
        const error = failureOf(late, this.holding.limits);
        const outputs = result.outputs.filter(({ type }) => type !== "result");
        result = { ...result, success: false, result: null, outputs, doubts: [], error };
      }
      kept ||= result.success || (verdict.kept === true && result.error?.kind === "syntax");
      if (result.success) {
        const committed = verdict.threads ? Promise.resolve() : this.#processes.commitOrEnd();
        this.#settling = committed.then(() => this.#describeAhead());
        return result;
      }
      for (const [name, version] of seenBefore) seen.set(name, version);
      return withoutFiles(result);
    } finally {
      if (!kept) await this.#undo();
    }
  }

  /** Undoes the end of the live process, if that came between two cells. */
  async #mend(): Promise<void> {
    const end = this.#processes.liveEnd;
    if (!end || !this.#processes.alive) return;
    const { message } = failureOf(end, this.holding.limits);
    const reason = `It was undone, since the session's process ended after that cell. ${message}`;
    this.#losses.push({ name: "what threads did since the last cell", reason });
    await this.#undo();
  }

  async #undo(): Promise<void> {
    const resumed = this.#closed ? undefined : await this.#processes.resume();
    if (!resumed) return this.close();
    this.#losses.push(...resumed.notRestored);
    if (resumed.needsFreshProcess && (await this.#moveToFreshProcess())) return;
    // Otherwise the next failure would name these again.
    if (resumed.notRestored.length > 0) await this.#processes.commit();
  }

  /** For a library whose threads a fork cannot have. Says whether the session has moved. */
  async #moveToFreshProcess(): Promise<boolean> {
    let fresh: LocalSession;
    try {
      const { bytes } = await this.#save();
      fresh = await this.#reopen(bytes);
    } catch (error) {
      const reason = `Polars and its like may hang from now on, since the session could not move to a new process. ${(error as Error).message}`;
      this.#losses.push({ name: "the threads of compiled libraries", reason });
      return false;
    }
    const named = new Set(this.#losses.map(({ name }) => name));
    this.#losses.push(...fresh.skipped.filter(({ name }) => !named.has(name)));
    await this.#become(fresh);
    return true;
  }

  /** Only a new process can load under `loadMemoryMb`. Says no if the move would lose anything. */
  async #loadInFreshProcess(added: AddOptions): Promise<boolean> {
    const fresh = await this.#reopen((await this.#save()).bytes, added);
    const isWhole = fresh.skipped.length === 0;
    await (isWhole ? this.#become(fresh) : fresh.close());
    return isWhole;
  }

  #reopen(bytes: Uint8Array, added?: AddOptions): Promise<LocalSession> {
    const takeTurnBack = this.holding.queue.lend();
    return this.belongings.reopen(bytes, added).finally(takeTurnBack);
  }

  /** Takes over another session's processes and folder, and ends its own. */
  async #become(fresh: LocalSession): Promise<void> {
    await fresh.#settling;
    if (!this.#closed) {
      [this.holding, fresh.holding] = [fresh.holding, this.holding];
      [this.#processes, fresh.#processes] = [fresh.#processes, this.#processes];
      this.belongings = fresh.belongings;
      this.#brief = "null";
    }
    await fresh.close();
  }

  /** Whoever checked the last cell will check the next. Nobody asked, so it takes no place in a queue. */
  async #describeAhead(): Promise<void> {
    const wanted = this.#briefWasAsked && !this.#slowToDescribe;
    this.#brief = "null";
    this.#briefWasAsked = false;
    if (!wanted) return;
    const hasty = { ...this.holding.limits, timeoutMs: describeAheadMs };
    const { verdict } = await this.#ask({ action: "describe", brief: true }, hasty);
    if (verdict.outcome === "replied") this.#brief = verdict.body.toString();
    else this.#slowToDescribe = true;
  }

  #inTurn<T>(task: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    if (this.#closed || this.holding.isClosed()) throw sessionClosed();
    return this.#turns.run(async () => {
      await this.#settling;
      try {
        return await this.holding.queue.run(async () => {
          if (!signal?.aborted) await this.#mend();
          return task();
        }, signal);
      } finally {
        void this.#warmOnceSettled();
      }
    }, signal);
  }

  async #warmOnceSettled(): Promise<void> {
    await this.#settling;
    this.#processes.warmSoon();
  }

  async #ask(task: Task, limits: Limits, cell?: Listener, signal?: AbortSignal): Promise<Answer> {
    const { isolation } = this.holding;
    if (signal?.aborted || this.#closed) return { verdict: abortedVerdict, isolation };
    const answer = await this.#processes.ask(task, limits, cell, signal);
    return { ...answer, isolation };
  }
}

/** A failed cell's files are gone. What it showed stays, like what it printed. */
function withoutFiles(result: RunResult): RunResult {
  const shown = new Set(result.outputs.map((output) => "artifact" in output && output.artifact));
  const artifacts = result.artifacts.filter(({ name, chart }) => chart || shown.has(name));
  return { ...result, artifacts };
}
