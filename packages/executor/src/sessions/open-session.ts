import * as z from "zod";
import type { AddOptions, Limits, SessionOptions, Skipped } from "../contract.js";
import { DataError } from "../data/index.js";
import { ExecutorError } from "../executor-error.js";
import type { Access } from "../runs/access.js";
import type { Holding } from "../runs/holding.js";
import { LocalSession } from "../runs/local-session.js";
import type { Placed } from "../runs/place-files.js";
import type { Backend, Task } from "../workers/worker.js";
import { type Contents, damaged, unseal } from "./envelope.js";
import { Inbox } from "./inbox.js";
import { SessionFolder } from "./session-folder.js";
import { skippedSchema } from "./skipped.js";
import { type Listener, Steps } from "./steps.js";

/** What a session's first request has that a load's has not. */
export interface Opening {
  modules?: string[];
  listener?: Listener;
  /** Limits of this request alone. */
  limits?: Partial<Limits>;
  /** Called before each attempt, once there is a backend. */
  furnish(
    placed: Placed,
    backend: Backend,
    limits: Limits,
  ): Promise<Placed & Pick<Task, "restore">>;
}

type Hold = (options: SessionOptions, opening: Opening) => Promise<Holding>;

/** What `LocalSession` needs beyond its process. */
export interface Belongings {
  folder: SessionFolder;
  skipped: Skipped[];
  /** Opens a save as another session, with the same options. */
  reopen(bytes: Uint8Array, added?: AddOptions): Promise<LocalSession>;
}

const replySchema = z.union([
  z.object({ skipped: skippedSchema }),
  z.object({ damage: z.string() }),
]);

/** Opens a session, new or saved. `data` and `files` are added to a saved one. */
export async function openSession(options: SessionOptions, hold: Hold): Promise<LocalSession> {
  const { restore, data, files, signal, ...lasting } = options;
  const reopen = (bytes: Uint8Array, added?: AddOptions) =>
    openSession({ ...lasting, ...added, restore: bytes }, hold);
  if (restore === undefined) {
    const { holding, folder } = await start(options, hold);
    return new LocalSession(holding, { folder, skipped: [], reopen });
  }
  const saved = unseal(restore);
  const { holding, folder } = await startSaved({ ...lasting, data, files, signal }, hold, saved);
  const skipped: Skipped[] = [];
  const session = new LocalSession({ ...holding, brief: "null" }, { folder, skipped, reopen });
  try {
    for (const one of missingFrom(holding.brief)) skipped.push(one);
    await folder.noteRestored(saved.figures);
    return session;
  } catch (error) {
    await session.close();
    throw error;
  }
}

async function startSaved(options: SessionOptions, hold: Hold, saved: Contents) {
  const steps = new Steps();
  for (;;) {
    try {
      return await start(options, hold, saved, steps);
    } catch (error) {
      const failed = ExecutorError.is(error) && error.code === "load-failed" && error.message;
      const why = DataError.is(error) ? error.problem : failed;
      if (!why || !steps.blame(`It could not be restored. ${why}`)) throw error;
    }
  }
}

async function start(options: SessionOptions, hold: Hold, saved?: Contents, steps?: Steps) {
  let made: { inbox: Inbox; state?: string } | undefined;
  const furnish: Opening["furnish"] = async (placed, backend, limits) => {
    const inbox = await Inbox.open(backend);
    made = { inbox };
    const remove = removing(placed, inbox);
    const grants = { ...placed.access.grants, read: [...placed.access.grants.read, inbox.path] };
    const access = { ...placed.access, grants };
    if (!saved) return { access, remove };
    try {
      const given = await placeSaved(saved, access, inbox);
      made.state = await inbox.write({ name: "state", bytes: saved.state });
      const room = {
        files: limits.maxFiles + Object.keys(access.copies).length,
        fileBytes: limits.maxFileBytes + access.copiedBytes,
      };
      return { access, remove, restore: { ...given, path: made.state, room, fatal: steps?.fatal } };
    } catch (error) {
      await remove();
      throw error;
    }
  };
  const restoring = saved && { modules: saved.libraries, listener: steps, limits: Steps.limits };
  const holding = await hold(options, { furnish, ...restoring });
  const { inbox, state } = made as NonNullable<typeof made>;
  // Freeing a large file takes a while, and closing the session removes it in any case.
  if (state) inbox.discard(state).catch(() => {});
  const { holder, access, isolation } = holding;
  const fixedLinks = isolation.includes("landlock");
  return { holding, folder: new SessionFolder(holder.workingFolder, inbox, access, fixedLinks) };
}

/** Made out here, since a closure in `start` would keep the whole save in memory. */
function removing(placed: Placed, inbox: Inbox): () => Promise<void> {
  const { remove } = placed;
  return async () => void (await Promise.all([remove(), inbox.remove()]));
}

/**
 * Puts the save's given files in the inbox and in `access`. Those that came beside the save replace
 * them, and are copied like any that are added. Returns their names, and the saved tables' files.
 */
async function placeSaved(saved: Contents, access: Access, inbox: Inbox) {
  const beside = Object.entries(access.links).filter(([, to]) => access.grants.read.includes(to));
  const links = new Map<string, string>();
  for (const [name, source] of beside) links.set(name, await inbox.copy(name, source));
  const files = [...links.keys()];
  const kept = saved.given.filter(({ name }) => !links.has(name));
  for (const file of kept) links.set(file.name, await inbox.write(file));
  const tables = Object.fromEntries(
    kept.flatMap(({ name, table }) => (table ? [[name, table]] : [])),
  );
  access.copies = Object.fromEntries(Object.entries(access.copies).filter(([n]) => !links.has(n)));
  access.links = { ...access.links, ...Object.fromEntries(links) };
  access.tableFiles = { ...access.tableFiles, ...tables };
  return { files, tables };
}

function missingFrom(body: string): Skipped[] {
  let reply: z.infer<typeof replySchema>;
  try {
    reply = replySchema.parse(JSON.parse(body));
  } catch {
    throw damaged("it interfered with its own restoring");
  }
  if ("damage" in reply) throw damaged(reply.damage.slice(0, 200));
  return reply.skipped;
}
