import { fromJson, type HostCall, type RunResult, toJson } from "@pyvet/executor";
import { callsMade } from "@pyvet/executor/internal";
import type { OnApproved } from "../toolkit/profile.js";
import type { Conversation } from "./conversation.js";

/**
 * Keeps one run's calls in its conversation's facts, in case the model never gets the answer. A
 * framework drops the answer of a cancelled run, and a killed process gives none.
 */
export class CallJournal {
  readonly #approved: HostCall[] = [];
  #writing: Promise<unknown> = Promise.resolve();

  constructor(private readonly conversation: Conversation) {}

  /** Writes the call down before it is made. Calls that are approved together write in turn. */
  readonly approved: OnApproved = ({ name, input, abortSignal }) => {
    if (abortSignal.aborted) return undefined;
    this.#approved.push({ name, input: asValue(input), durationMs: 0 });
    const writing = this.#writing.then(() => {
      this.conversation.facts.unheard = `${callsMade(this.#approved)}\nThe last of them may not have finished.`;
      return this.conversation.note();
    });
    this.#writing = writing.catch(() => {});
    return writing;
  };

  /** Without a `run`, the approved calls are all that is known. The caller writes the facts. */
  async end(run?: RunResult): Promise<void> {
    await this.#writing;
    if (!run) return;
    const isCancelled = run.error?.kind === "aborted";
    this.conversation.facts.unheard = isCancelled ? callsMade(run.calls ?? []) : undefined;
  }
}

/** A copy, which the function cannot change. A schema's transform may give what has no such form. */
function asValue(input: unknown): HostCall["input"] {
  try {
    return fromJson(toJson(input));
  } catch {
    return null;
  }
}
