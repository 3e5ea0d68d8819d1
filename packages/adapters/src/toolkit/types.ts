import type { AskOptions, AskResult } from "@pyvet/agent";
import type { CheckResult, Profile } from "@pyvet/core";
import type {
  Approve,
  Artifact,
  Data,
  DataDescription,
  DataError,
  FileInput,
  HostFunctions,
  RunProfile,
  RunResult,
  SessionFile,
  Terms,
} from "@pyvet/executor";
import type { ToolGroup, ToolOptions } from "@pyvet/tools";
import type { z } from "zod";
import type { SessionEvent } from "../keeper/events.js";
import type { Keepable } from "../keeper/keeper-types.js";
import type { SessionStore } from "../keeper/store.js";
import type { RunAnswer } from "./run-answer.js";

/** What code starts with. */
export interface Inputs {
  data?: Data;
  /** Files that appear read-only in the code's working folder. */
  files?: readonly FileInput[];
}

/** The program's side of calls from Python. */
export interface Host {
  /** Functions of this program that the code may call, by name. */
  functions?: HostFunctions;
  /** Decides on each call that needs approval. Without it, such a call is refused. */
  approve?: Approve;
}

export interface Session extends Pick<Keepable, "save" | "skipped"> {
  run(code: string, options?: { signal?: AbortSignal }): Promise<RunResult>;
  add?(inputs: Inputs & { signal?: AbortSignal }): Promise<unknown>;
  files?(): Promise<SessionFile[]>;
  readFile?(name: string): Promise<Uint8Array>;
  close(): Promise<void>;
}

/** The part of what `createPyvet()` returns that the adapters use. */
export interface PyvetLike {
  check(
    code: string,
    options?: Inputs & { functions?: HostFunctions; profile?: Profile; signal?: AbortSignal },
  ): Promise<CheckResult>;
  run(
    code: string,
    options?: Inputs & Host & { profile?: RunProfile; signal?: AbortSignal },
  ): Promise<RunResult>;
  ask(question: string, options?: AskOptions): Promise<AskResult>;
  describe(data: Data, options?: { signal?: AbortSignal }): Promise<DataDescription>;
  libraries?(): Promise<Record<string, string>>;
  session(
    options?: Inputs & Host & { profile?: RunProfile; restore?: Uint8Array },
  ): Promise<Session>;
  /** Without it, the default profile is `analysis`. */
  terms?(): Promise<Terms>;
}

/** How a toolkit keeps its conversations. */
export interface SessionSettings {
  /** How long an unused session lives before it is saved and ended. Default 15 minutes. */
  idleMs?: number;
  /** Sessions that live at a time. Default 32. */
  max?: number;
  /** Saves here after every run, so that conversations outlive the process. */
  folder?: string;
  /** As `folder`, in a store of your own. */
  store?: SessionStore;
  /** Whose conversations these are in that folder or store. Default: told by the toolkit's inputs. */
  owner?: string;
  /** How long a save lasts. Default 30 days. */
  keepMs?: number;
  /** All saves together, or in a `store` each one. Default 2,048, and no limit with `folder` or `store`. */
  maxMb?: number;
  /** Hears of each save, resume and loss. */
  onEvent?: (event: SessionEvent) => unknown;
}

/** Options of `createToolkit`. */
export interface ToolkitOptions extends Inputs, Host, Omit<ToolOptions, "signal" | "roots"> {
  /** Decides on each call that needs approval, and is told whose conversation has made it. */
  approve?: (call: Parameters<Approve>[0] & { conversation?: string }) => ReturnType<Approve>;
  /** Default: `notebook`, or a server's own. Without a sandbox it is always `analysis`. */
  profile?: RunProfile;
  /** The only folders in which a model may name a path. Default: none. */
  roots?: readonly string[];
  /** Which groups of the 16 source tools to offer. Default: all, or none with `data`, `files` or `functions`. */
  groups?: readonly ToolGroup[];
  /** Runs in one turn. Default 5, or 20 where the framework does not tell its turns apart. */
  maxRuns?: number;
  /** How much of a result, and of stdout, a model is shown. Default 4,000 characters each. */
  maxChars?: number;
  /** False sends a model no image, only the line on each chart. Default true. */
  images?: boolean;
  /** False starts every run afresh. */
  sessions?: false | SessionSettings;
  /** Receives every run whole. The model's answer waits for it. */
  onRun?: (run: RunResult, source: { code: string; conversation?: string }) => unknown;
}

/** What the program knows about a call. Its inputs join its conversation, or its one run. */
export interface CallContext extends Inputs {
  /** Names the session. Without it no variable outlives its run. */
  conversation?: string;
  /** Whose runs are counted. Default: the conversation. */
  caller?: string;
  /** Names the caller's turn. Without it or `earlierRuns`, a pause ends a turn. */
  turn?: string;
  /** How many runs this turn has asked for already, where a history shows that. */
  earlierRuns?: number;
  /** Replaces the toolkit's roots. */
  roots?: readonly string[];
  signal?: AbortSignal;
}

/** What a tool gives back. */
export interface Reply {
  /** For the model: plain JSON, and short. */
  answer: Record<string, unknown> | string;
  failed: boolean;
  /** For the program. */
  run?: RunResult;
  /** A file that was asked for. */
  file?: Artifact;
  /** How many calls of this turn the cap has refused, this one included. */
  refusals?: number;
}

/** The reply to a run. It has no `run` if the call was refused. */
export interface RunReply extends Reply {
  answer: RunAnswer;
}

/** One tool, in no framework's terms. */
export interface Tool {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: z.ZodObject;
  /** The answer of a call that did not fail. */
  readonly outputSchema: z.ZodObject | z.ZodString;
  /** Checks the arguments itself: a model's mistake is an answer, never an exception. */
  call(args: unknown, context?: CallContext): Promise<Reply>;
}

/** What `toolkit.add` did. */
export interface Added {
  /** False if the conversation had all of it already. */
  changed: boolean;
  /** What was added, in words for the model. The answer to its next run has them too. */
  note: string;
  /** Why tables could not be read, if any could not. Their variables were not set. */
  unread?: DataError[];
}

/** A conversation's session. */
export interface SessionInfo {
  conversation: string;
  runs: number;
  lastUsed: Date;
}

/** What every adapter is made from. Closing it leaves `pyvet` open, and durable saves in place. */
export interface Toolkit extends AsyncDisposable {
  readonly pyvet: PyvetLike;
  /** As given, except that a table which cannot be read has moved to `files`. */
  readonly options: Readonly<ToolkitOptions>;
  /** The profile that its runs are checked in. */
  profile(): Promise<RunProfile>;
  /** `run_python`, `check_python` and the source tools. `stateful`: calls name a conversation. */
  tools(options?: { stateful?: boolean }): Tool[];
  /** Tells a model how to write code here, and what the data holds. */
  instructions(options?: { stateful?: boolean }): string;
  /** Checks and runs a model's code, if its turn has a run left. */
  run(code: string, context?: CallContext): Promise<RunReply>;
  /** Gives a conversation more data or files. One that it has, unchanged, is left as it is. */
  add(conversation: string, inputs: Inputs & { signal?: AbortSignal }): Promise<Added>;
  /** The files in a conversation's working folder, given and written. */
  files(conversation: string): Promise<SessionFile[]>;
  readFile(conversation: string, name: string): Promise<Uint8Array>;
  readonly sessions: {
    /** The live ones. `saved` adds those that this toolkit has put aside. */
    list(options?: { saved?: boolean }): SessionInfo[];
    /** Also deletes its save. Resolves with whether there was one. */
    close(conversation: string): Promise<boolean>;
  };
  close(): Promise<void>;
}
