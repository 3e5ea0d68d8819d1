import { randomUUID } from "node:crypto";
import type { Session } from "@pyvet/executor";
import { HttpError } from "../http/http-error.js";
import type { ServerLimits } from "../limits.js";
import type { Folders } from "./folders.js";

/** Loaded data or a session, with the folders that it was granted. */
export interface Workspace {
  held: Session;
  folders: Folders;
}

interface Entry extends Workspace {
  owner: string;
  calls: Set<AbortController>;
  idle: NodeJS.Timeout;
}

/** The loads and sessions of this process. Another owner's is as absent as one that never was. */
export class Workspaces {
  readonly #entries = new Map<string, Entry>();
  readonly #counts = new Map<string, number>();
  #closed = false;

  constructor(
    private readonly limits: Pick<ServerLimits, "maxSessions" | "sessionIdleMs">,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Throws at once if the owner has no place left. `make` disposes of its parts if it rejects. */
  open(owner: string, make: () => Promise<Workspace>, signal: AbortSignal): Promise<string> {
    const { maxSessions, sessionIdleMs } = this.limits;
    if ((this.#counts.get(owner) ?? 0) >= maxSessions) {
      const message = `A token may have ${maxSessions} sessions and loads open. Close one first.`;
      throw new HttpError(429, "too-many", message);
    }
    this.#count(owner, 1);
    const keep = async (workspace: Workspace): Promise<string> => {
      const id = randomUUID();
      const calls = new Set<AbortController>();
      const expire = () => calls.size > 0 || this.end(owner, id);
      const idle = setTimeout(expire, Math.min(sessionIdleMs, 2 ** 31 - 1)).unref();
      this.#entries.set(id, { ...workspace, owner, calls, idle });
      if (signal.aborted || this.#closed) await this.end(owner, id);
      return id;
    };
    return make().then(keep, (error) => {
      this.#count(owner, -1);
      throw error;
    });
  }

  /** Throws at once if there is no such workspace. It does not expire during `work`. */
  use<T>(
    owner: string,
    id: string,
    hangUp: AbortSignal,
    work: (workspace: Workspace, signal: AbortSignal) => Promise<T>,
  ): Promise<T> {
    const entry = this.#find(owner, id);
    if (!entry) {
      const message =
        "This session or load is closed: it was idle for too long, or its server has stopped. Open a new one.";
      throw new HttpError(404, "closed", message);
    }
    const call = new AbortController();
    if (hangUp.aborted) call.abort();
    hangUp.addEventListener("abort", () => call.abort());
    entry.calls.add(call);
    return work(entry, call.signal).finally(() => {
      entry.calls.delete(call);
      if (this.#entries.has(id)) entry.idle.refresh();
    });
  }

  /** Aborts the workspace's runs, and leaves it open. */
  abort(owner: string, id: string): void {
    for (const call of this.#find(owner, id)?.calls ?? []) call.abort();
  }

  async end(owner: string, id: string): Promise<void> {
    const entry = this.#find(owner, id);
    if (!entry) return;
    this.#entries.delete(id);
    clearTimeout(entry.idle);
    await entry.held.close().catch(this.onError);
    await Promise.resolve(entry.folders[Symbol.asyncDispose]()).catch(this.onError);
    this.#count(owner, -1);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#entries].map(([id, { owner }]) => this.end(owner, id)));
  }

  #find(owner: string, id: string): Entry | undefined {
    const entry = this.#entries.get(id);
    return entry?.owner === owner ? entry : undefined;
  }

  #count(owner: string, step: number): void {
    this.#counts.set(owner, (this.#counts.get(owner) ?? 0) + step);
  }
}
