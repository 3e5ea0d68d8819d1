import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import {
  type Inspection,
  type InspectRequest,
  type PythonEnvironment,
  parseInspection,
} from "../python/index.js";
import { runtimeFolder } from "../workers/launch.js";

const formatVersion = 1;
/** A server's callers choose the requests, so their number must not choose the folder's size. */
const maxSaved = 64;

/** An inspection, and the folders in which installing or removing a package would change it. */
interface InspectionReply {
  inspection: unknown;
  folders: string[];
}

/** Keeps `inspect`'s answers on disk, since finding one means importing the libraries. */
export async function cachedInspection(
  python: PythonEnvironment,
  request: InspectRequest,
  inspect: () => Promise<InspectionReply>,
): Promise<Inspection> {
  const key = JSON.stringify([formatVersion, python.path, runtimeFolder(), request]);
  const name = createHash("sha256").update(key).digest("hex").slice(0, 32);
  const file = join(python.cacheFolder, "inspections", `${name}.json`);
  try {
    const saved = JSON.parse(await readFile(file, "utf8"));
    if (saved.stamp === stampOf(saved.folders)) return parseInspection(saved.inspection);
  } catch {
    // Missing or damaged, and made again below.
  }
  const reply = await inspect();
  const folders = [...reply.folders, python.path, join(runtimeFolder(), "cell", "inspection.py")];
  const entry = { inspection: reply.inspection, folders, stamp: stampOf(folders) };
  await save(file, JSON.stringify(entry)).catch(() => {});
  return parseInspection(reply.inspection);
}

function stampOf(paths: string[]): string {
  return paths.map((path) => statSync(path, { throwIfNoEntry: false })?.ctimeMs).join();
}

async function save(file: string, text: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  const { default: writeFileAtomic } = await import("write-file-atomic");
  await writeFileAtomic(file, text, { fsync: false });
  await dropOldest(dirname(file));
}

async function dropOldest(folder: string): Promise<void> {
  const saved = (await readdir(folder)).map((name) => {
    const path = join(folder, name);
    return { path, time: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 };
  });
  const surplus = saved.sort((a, b) => b.time - a.time).slice(maxSaved);
  await Promise.all(surplus.map(({ path }) => rm(path, { force: true })));
}
