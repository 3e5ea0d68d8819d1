import { ExecutorError, type RunResult, type SessionFile } from "@pyvet/executor";
import { LRUCache } from "lru-cache";
import type { LossReason } from "../keeper/events.js";
import { Keeper } from "../keeper/keeper.js";
import type { Origin } from "../keeper/keeper-types.js";
import { hasInputs, joinInputs } from "../toolkit/inputs.js";
import type { OnApproved, Runner } from "../toolkit/profile.js";
import { Refusal } from "../toolkit/refusal.js";
import type { Added, Inputs, SessionInfo } from "../toolkit/types.js";
import { withReadableTables } from "../toolkit/unread-tables.js";
import { CallJournal } from "./call-journal.js";
import {
  addInputs,
  type Conversation,
  type Facts,
  factsFrom,
  type Held,
  hold,
} from "./conversation.js";
import { type Identities, identitiesOf, pickInputs } from "./identity.js";
import type { Keeping } from "./keeping.js";
import * as notes from "./notes.js";

/** A run, and what the model is to hear before its outcome. */
export interface SessionRun {
  run: RunResult;
  /** No run came before it. */
  isFirst: boolean;
  /** The last run that began was undone. */
  followsFailure?: boolean;
  notes: string[];
}

type Call = Inputs & { signal?: AbortSignal };

interface Opening {
  inputs?: Inputs;
  identities?: Promise<Identities>;
  signal?: AbortSignal;
}

/**
 * A toolkit's conversations. Code that was written for state which is gone could succeed with a
 * wrong answer, so the first run after a loss is refused.
 */
export class Conversations {
  readonly #keeper: Keeper<Held, Facts>;
  /** Those that hold state. So a loss is known even if the whole store has been emptied. */
  readonly #known = new LRUCache<string, SessionInfo>({
    maxSize: 100_000,
    sizeCalculation: () => 1,
  });
  /** Of the runs that are under way, by conversation. */
  readonly #journals = new Map<string, CallJournal>();
  #inlineIdentities: Promise<Identities> | undefined;
  #closing: Promise<void> | undefined;

  constructor(
    private readonly pyvet: Pick<Runner, "describe" | "session">,
    private readonly base: Inputs,
    private readonly keeping: Keeping,
  ) {
    this.#keeper = new Keeper(keeping);
  }

  run(name: string, code: string, { data, files, signal }: Call): Promise<SessionRun> {
    const inputs = { data, files };
    const identities = identitiesOf(inputs);
    const running = this.#use(name, { inputs, identities, signal }, async (conversation) => {
      const { session: held, facts } = conversation;
      await addInputs(conversation, this.pyvet, inputs, await identities, signal);
      const { runs } = facts;
      const refusal = takeRefusal(facts);
      if (refusal) {
        await this.#write(conversation);
        throw new Refusal(refusal);
      }
      if (held.isChanged) await this.#write(conversation);
      const run = await this.#journaled(name, conversation, () =>
        held.python.run(code, { signal }),
      );
      const followsFailure = held.wasUndone;
      if (run.error?.stage !== "validation") held.wasUndone = !run.success;
      held.isChanged = run.success || (run.notRestored?.length ?? 0) > 0;
      facts.runs++;
      const told = facts.notes.splice(0);
      await this.#write(conversation);
      return {
        run,
        isFirst: runs === 0,
        followsFailure,
        notes: [...new Set([...told, ...facts.notes.splice(0)])],
      };
    });
    return running.catch((error: unknown) => {
      if (signal?.aborted && error === signal.reason)
        throw new Refusal("Not run: it was cancelled.");
      if (!ExecutorError.is(error)) throw error;
      if (error.code === "queue-full") throw new Refusal("The sandbox is busy. Try again shortly.");
      throw error.code === "closed" ? new Refusal(notes.lossRefusal("ended")) : error;
    });
  }

  add(name: string, { data, files, signal }: Call): Promise<Added> {
    const inputs = { data, files };
    const identities = identitiesOf(inputs);
    return this.#use(name, { signal }, async (conversation) => {
      const { told, errors } = await addInputs(
        conversation,
        this.pyvet,
        inputs,
        await identities,
        signal,
      );
      await this.#write(conversation);
      return {
        changed: told.length > 0,
        note: told.join("\n"),
        ...(errors.length > 0 && { unread: errors }),
      };
    });
  }

  files(name: string): Promise<SessionFile[]> {
    return this.#use(name, {}, ({ session }) => session.python.files?.() ?? cannot("list"));
  }

  readFile(name: string, file: string): Promise<Uint8Array> {
    return this.#use(name, {}, ({ session }) => session.python.readFile?.(file) ?? cannot("read"));
  }

  list(withSaved = false): SessionInfo[] {
    const live = this.#keeper
      .list()
      .map(({ name, facts, lastUsed }) => ({ conversation: name, runs: facts.runs, lastUsed }));
    if (!withSaved) return live;
    const names = new Set(live.map(({ conversation }) => conversation));
    const since = Date.now() - this.keeping.keepMs;
    const isSaved = (one: SessionInfo) => !names.has(one.conversation) && +one.lastUsed > since;
    return [...live, ...[...this.#known.values()].filter(isSaved)];
  }

  async close(name: string): Promise<boolean> {
    const had = await this.#keeper.close(name);
    this.#known.delete(name);
    await this.keeping.forget(name);
    return had;
  }

  closeAll(): Promise<void> {
    this.#known.clear();
    this.#closing ??= this.#keeper.closeAll().finally(this.keeping.close);
    return this.#closing;
  }

  async #journaled(name: string, conversation: Conversation, start: () => Promise<RunResult>) {
    const journal = new CallJournal(conversation);
    this.#journals.set(name, journal);
    let run: RunResult | undefined;
    try {
      run = await start();
      return run;
    } finally {
      this.#journals.delete(name);
      await journal.end(run);
    }
  }

  #onApproved(name: string): OnApproved {
    return (call) => this.#journals.get(name)?.approved(call);
  }

  /** A session that has yet to begin takes `inputs` together with the toolkit's. */
  #use<R>(
    name: string,
    { inputs = {}, identities, signal }: Opening,
    work: (conversation: Conversation) => Promise<R>,
  ): Promise<R> {
    let isOpened = false;
    const open = async (origin: Origin<Facts>) => {
      isOpened = true;
      return origin.restore
        ? this.#resume(name, origin)
        : this.#begin(name, origin, inputs, (await identities) ?? {});
    };
    return this.#keeper.use(name, { open, signal }, async (conversation) => {
      const { session: held, facts } = conversation;
      // What opening found out must not be lost with a call that fails.
      if (isOpened && (facts.lost || facts.notes.length > 0)) await conversation.note();
      if (held.missing) {
        const identities = await identitiesOf(held.missing);
        await addInputs(conversation, this.pyvet, held.missing, identities, signal);
        held.missing = undefined;
      }
      try {
        return await work(conversation);
      } finally {
        if (held.isChanged) await this.#write(conversation);
        if (held.hasState) {
          this.#known.set(name, { conversation: name, runs: facts.runs, lastUsed: new Date() });
        }
      }
    });
  }

  async #begin(name: string, origin: Origin<Facts>, inputs: Inputs, identities: Identities) {
    const base = await this.#baseIdentities();
    const { value: python, unread } = await withReadableTables(
      joinInputs(this.base, inputs),
      (all) => this.pyvet.session(all, name, this.#onApproved(name)),
    );
    const { lost } = origin;
    const facts = {
      ...factsFrom(lost ? { lost, unheard: origin.facts?.unheard } : origin.facts),
      base,
      skipped: [],
    };
    facts.inputs = { ...base, ...identities };
    facts.notes.push(...unread);
    if (this.#known.delete(name) && !lost) {
      facts.lost = this.#report(name, "missing");
    } else if (!lost && !origin.facts && (await this.keeping.begin(name))) {
      this.#report(name, "other-owner");
      facts.notes.unshift(notes.otherOwner);
    }
    return { session: hold(python, facts, { isChanged: hasInputs(inputs) }), facts };
  }

  /** The session keeps what it has. Only an input that is new to the toolkit joins it. */
  async #resume(name: string, { restore, facts: stored }: Origin<Facts>) {
    const facts = factsFrom(stored);
    const base = await this.#baseIdentities();
    const python = await this.pyvet.session({ restore }, name, this.#onApproved(name));
    const missing = pickInputs(this.base, (key) => !(key in facts.inputs));
    const session = hold(python, facts, { missing, hasState: true });
    if (session.skipped?.length) facts.notes.unshift(notes.notResumed(session.skipped));
    const outdated = Object.keys(facts.base).filter(
      (key) => key in base && ![facts.base[key], facts.inputs[key]].includes(base[key]),
    );
    if (outdated.length > 0) facts.notes.push(notes.outdated(outdated));
    facts.base = base;
    return { session, facts };
  }

  async #write(conversation: Conversation): Promise<void> {
    const { session: held, facts } = conversation;
    if (!held.isChanged) return conversation.note();
    Object.assign(held, { isChanged: false, hasState: true });
    const failure = await conversation.commit();
    if (failure && !held.isWarned) facts.notes.push(notes.notSaved(failure));
    held.isWarned = failure !== undefined;
  }

  /** A file may change at any time, but what the toolkit holds in memory is hashed only once. */
  async #baseIdentities(): Promise<Identities> {
    const { data = {}, files = [] } = this.base;
    const part = (onDisk: boolean): Inputs => ({
      data: Object.fromEntries(Object.entries(data).filter(([, one]) => "path" in one === onDisk)),
      files: files.filter((file) => (typeof file === "string") === onDisk),
    });
    this.#inlineIdentities ??= identitiesOf(part(false));
    return { ...(await this.#inlineIdentities), ...(await identitiesOf(part(true))) };
  }

  #report(conversation: string, reason: LossReason): LossReason {
    this.#keeper.emit({ type: "lost", conversation, reason });
    return reason;
  }
}

/** Why the next run is refused, if it is. The model hears that once, so `facts` forget it. */
function takeRefusal(facts: Facts): string | undefined {
  const { lost, unheard } = facts;
  if (!lost && !unheard) return undefined;
  const told = [
    lost && notes.lossRefusal(lost),
    unheard && notes.cutShortRefusal(unheard),
    ...facts.notes,
  ];
  Object.assign(facts, {
    lost: undefined,
    unheard: undefined,
    notes: lost ? [notes.freshStart] : [],
  });
  return told.filter(Boolean).join("\n");
}

function cannot(verb: string): never {
  throw new Refusal(`This session cannot ${verb} its files.`);
}
