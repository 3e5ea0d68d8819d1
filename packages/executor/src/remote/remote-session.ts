import * as z from "zod";
import type { AddOptions, SavedSession, Session, SessionFile, Skipped } from "../contract.js";
import { ExecutorError } from "../executor-error.js";
import { refuseClashes } from "../functions/host.js";
import { addOptionNames, checkRunOptions } from "../options.js";
import { skippedSchema } from "../sessions/skipped.js";
import type { Packer } from "./parcel.js";
import { type Opening, RemoteWorkspace } from "./remote-workspace.js";
import { type Opened, openedSchema } from "./replies.js";

/** What a session has from its executor, beyond what a load has. */
export interface SessionOpening extends Opening {
  skipped: Skipped[];
  packer: Packer;
  /** Makes the handle of a copy that the server has opened. */
  adopt(copy: Opened): Promise<Session>;
}

const filesSchema = z.array(z.object({ name: z.string(), size: z.int().nonnegative() }));
const savedSchema = z.object({ skipped: skippedSchema });

/** A session that a server holds, or has saved. */
export class RemoteSession extends RemoteWorkspace implements Session {
  readonly skipped: readonly Skipped[];

  constructor(protected override readonly opening: SessionOpening) {
    super(opening);
    this.skipped = opening.skipped;
  }

  async add(options: AddOptions): Promise<void> {
    checkRunOptions("add", options, addOptionNames);
    refuseClashes(this.opening.host, options?.data);
    const signal = options?.signal ?? new AbortController().signal;
    await this.inTurn(async () => {
      signal.throwIfAborted();
      const { inputs, ...packed } = await this.opening.packer.pack({ ...options });
      const parcel = { ...packed, inputs: { data: inputs.data, files: inputs.files } };
      await this.transact(signal, (call) => this.call("add", {}, { ...call, parcel })).catch(
        (error: unknown) => {
          signal.throwIfAborted();
          throw error;
        },
      );
    }, signal);
  }

  async files(): Promise<SessionFile[]> {
    return (await this.#fetch("files", {}, filesSchema)).value;
  }

  async readFile(name: string): Promise<Uint8Array> {
    if (typeof name !== "string") {
      throw new ExecutorError("invalid-option", "The name must be a string that files() lists.");
    }
    return (await this.#fetch("read", { name }, z.null())).bytes;
  }

  async save(): Promise<SavedSession> {
    const { value, bytes } = await this.#fetch("save", {}, savedSchema);
    return { bytes, skipped: value.skipped };
  }

  async fork(): Promise<Session> {
    return this.opening.adopt((await this.#fetch("fork", {}, openedSchema)).value);
  }

  /** The value of a reply, and the bytes that came before it. */
  async #fetch<T>(route: string, request: object, schema: z.ZodType<T>) {
    const pieces: Buffer[] = [];
    const onBytes = (piece: Buffer): void => void pieces.push(piece);
    const reply = await this.inTurn(() => this.call(route, request, { onBytes }));
    const value = this.opening.caller.connection.checked(() => schema.parse(reply));
    const bytes = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
    let at = 0;
    for (const piece of pieces) {
      bytes.set(piece, at);
      at += piece.length;
    }
    return { value, bytes };
  }
}
