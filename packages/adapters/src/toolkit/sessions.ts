import { ExecutorError, type RunResult } from "@pyvet/executor";
import { identityOf, joinInputs } from "./inputs.js";
import { Refusal } from "./refusal.js";
import type { Inputs, PyvetLike, Session, SessionInfo } from "./types.js";

interface Entry extends SessionInfo {
  session: Promise<Session>;
  /** Of the inputs that a call added. */
  identity: string | undefined;
  busy: number;
  timer?: NodeJS.Timeout;
}

/** One session for each conversation, opened by its first run. */
export class Sessions {
  readonly #entries = new Map<string, Entry>();
  readonly #closing = new Set<Promise<void>>();

  constructor(
    private readonly pyvet: PyvetLike,
    private readonly base: Inputs,
    private readonly limits: { idleMs: number; max: number },
  ) {}

  /** Inputs other than those that the session was opened with replace it. */
  async run(
    conversation: string,
    code: string,
    { signal, ...added }: Inputs & { signal?: AbortSignal },
  ): Promise<{ run: RunResult; opened: boolean }> {
    const identity = identityOf(added);
    const replaces = (entry?: Entry) => identity !== undefined && identity !== entry?.identity;
    // Inputs that cannot be read must not cost a conversation the session that it has.
    if (this.#entries.has(conversation) && replaces(this.#entries.get(conversation))) {
      await this.pyvet.describe(added.data ?? {}, { signal });
    }
    const known = this.#entries.get(conversation);
    const fits = known && !replaces(known);
    const entry = fits ? known : this.#open(conversation, added, identity);
    clearTimeout(entry.timer);
    entry.busy++;
    try {
      const run = await (await entry.session).run(code, { signal });
      entry.runs++;
      return { run, opened: !fits };
    } catch (error) {
      if (!ExecutorError.is(error) || error.code !== "closed") throw error;
      this.#drop(entry);
      throw new Refusal("The session ended, and its variables with it. Send the whole program.");
    } finally {
      entry.lastUsed = new Date();
      if (--entry.busy === 0 && this.#entries.get(conversation) === entry) {
        entry.timer = setTimeout(() => this.#drop(entry), this.limits.idleMs).unref();
      }
    }
  }

  list(): SessionInfo[] {
    return Array.from(this.#entries.values(), ({ conversation, runs, lastUsed }) => ({
      conversation,
      runs,
      lastUsed,
    }));
  }

  async close(conversation: string): Promise<boolean> {
    const entry = this.#entries.get(conversation);
    if (entry) await this.#drop(entry);
    return entry !== undefined;
  }

  async closeAll(): Promise<void> {
    for (const entry of this.#entries.values()) this.#drop(entry);
    await Promise.all(this.#closing);
  }

  #open(conversation: string, added: Inputs, identity: string | undefined): Entry {
    const replaced = this.#entries.get(conversation);
    if (replaced) this.#drop(replaced);
    else if (this.#entries.size >= this.limits.max) this.#dropLongestIdle();
    const session = this.pyvet.session(joinInputs(this.base, added));
    const entry = { conversation, session, identity, runs: 0, busy: 0, lastUsed: new Date() };
    this.#entries.set(conversation, entry);
    session.catch(() => this.#drop(entry));
    return entry;
  }

  #dropLongestIdle(): void {
    const [oldest] = [...this.#entries.values()]
      .filter(({ busy }) => busy === 0)
      .sort((a, b) => +a.lastUsed - +b.lastUsed);
    if (!oldest) throw new Refusal("Every session is busy. Try again shortly.");
    this.#drop(oldest);
  }

  #drop(entry: Entry): Promise<void> {
    clearTimeout(entry.timer);
    if (this.#entries.get(entry.conversation) === entry) this.#entries.delete(entry.conversation);
    // A session that failed to open has told its own caller why.
    const closing: Promise<void> = entry.session
      .then((session) => session.close())
      .catch(() => {})
      .finally(() => this.#closing.delete(closing));
    this.#closing.add(closing);
    return closing;
  }
}
