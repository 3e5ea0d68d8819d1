import { stat } from "node:fs/promises";
import * as z from "zod";
import type { Limits, SavedSession, Skipped } from "../contract.js";
import { ExecutorError, sessionClosed } from "../executor-error.js";
import type { Answer } from "../runs/cell.js";
import { failureOf } from "../runs/failure.js";
import { mebibyte } from "../runs/limits.js";
import type { Task, Verdict } from "../workers/worker.js";
import { librariesSchema, maxGivenFiles, type SavedFile, seal } from "./envelope.js";
import { readGiven } from "./inbox.js";
import type { SessionFolder } from "./session-folder.js";
import { skippedSchema } from "./skipped.js";
import { type Listener, Steps } from "./steps.js";

/** Puts a task to a session, in its turn. What it changes lasts only if its reply says so. */
export type Ask = (
  task: Task,
  limits: Limits,
  listener?: Listener,
  signal?: AbortSignal,
) => Promise<Answer>;

/** The most that a save holds of variables and written files, and again of given files. */
const maxBytes = 1024 * mebibyte;
const manifestBytes = 64 * mebibyte;

const summarySchema = z.object({ skipped: skippedSchema, libraries: librariesSchema });

/** `limits` are the session's, with the time that loading may take. */
export async function saveSession(
  ask: Ask,
  folder: SessionFolder,
  limits: Limits,
): Promise<SavedSession> {
  const present = await folder.given();
  const { given, skipped } = await readAll(present, folder.access.tableFiles);
  const { sources } = folder;
  const mirrored = Object.entries(folder.access.links).filter(([, to]) => !sources.includes(to));
  const linked = [...present.keys(), ...mirrored.map(([name]) => name)];
  const roomy = { ...limits, ...Steps.limits, maxReplyBytes: maxBytes + manifestBytes };
  const steps = new Steps();
  for (;;) {
    const request = { linked, skipped, maxBytes, fatal: steps.fatal };
    const { verdict } = await ask({ action: "save", request }, roomy, steps);
    if (verdict.outcome === "replied") {
      const { state, libraries, ...summary } = readReply(verdict.body);
      const bytes = seal({ given, libraries, figures: folder.figures, state });
      return { bytes, skipped: summary.skipped };
    }
    throwIfEnded(verdict);
    const why = failureOf(verdict, limits).message;
    if (!steps.blame(`It could not be saved. ${why.split(". ")[0]?.replace(/\.$/, "")}.`)) {
      throw new ExecutorError("save-failed", `The session could not be saved. ${why}`);
    }
  }
}

export function throwIfEnded({ outcome }: Verdict): void {
  if (outcome === "aborted" || outcome === "lost") throw sessionClosed();
}

async function readAll(
  sources: Map<string, string>,
  tables: Record<string, string>,
): Promise<{ given: SavedFile[]; skipped: Skipped[] }> {
  const [given, skipped]: [SavedFile[], Skipped[]] = [[], []];
  let room = maxBytes;
  for (const [name, source] of sources) {
    let reason = `It does not fit in a save, which holds ${maxBytes / mebibyte} MiB and ${maxGivenFiles} given files.`;
    try {
      const { size } = await stat(source);
      if (size <= room && given.length < maxGivenFiles) {
        const table = Object.hasOwn(tables, name) ? tables[name] : undefined;
        given.push({ ...(await readGiven(name, source)), table });
        room -= size;
        continue;
      }
    } catch (error) {
      reason = `The file that was given can no longer be read (${(error as NodeJS.ErrnoException).code}).`;
    }
    skipped.push({ name: `./${name}`, reason });
  }
  return { given, skipped };
}

function readReply(body: Buffer): z.infer<typeof summarySchema> & { state: Buffer } {
  try {
    const end = 4 + body.readUInt32LE(0);
    const summary = summarySchema.parse(JSON.parse(body.toString("utf8", 4, end)));
    return { ...summary, state: body.subarray(end) };
  } catch {
    const message = "The session could not be saved. Its code interfered with the reply.";
    throw new ExecutorError("save-failed", message);
  }
}
