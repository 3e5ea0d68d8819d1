import { createHash, hash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { type DataInput, type FileInput, toJson } from "@pyvet/executor";
import { LRUCache } from "lru-cache";
import { fileName } from "../toolkit/inputs.js";
import type { Inputs } from "../toolkit/types.js";

/** A hash of each input's content, under `data:NAME` or `file:NAME`. It is the same in any process. */
export type Identities = Record<string, string>;

const contents = new LRUCache<string, string>({ max: 10_000 });
/** A file that changed this lately may change again within one tick of its clock. */
const settledMs = 2000;

export const dataKey = (name: string): string => `data:${name.normalize("NFKC")}`;
const fileKey = (file: FileInput): string => `file:${fileName(file)}`;

/** A call starts this at once, and awaits it only in its turn, if that comes. */
export function identitiesOf(inputs: Inputs): Promise<Identities> {
  const identities = identify(inputs, contentOf);
  identities.catch(() => {});
  return identities;
}

/** As `identitiesOf`, but a file is known by its path, and stays the same when it is edited. */
export function sourcesOf(inputs: Inputs): Promise<Identities> {
  return identify(inputs, async (path) => resolve(path));
}

/** The inputs whose keys pass `test`. */
export function pickInputs(
  { data = {}, files = [] }: Inputs,
  test: (key: string) => boolean,
): Required<Inputs> {
  return {
    data: Object.fromEntries(Object.entries(data).filter(([name]) => test(dataKey(name)))),
    files: files.filter((file) => test(fileKey(file))),
  };
}

async function identify(
  { data = {}, files = [] }: Inputs,
  ofPath: (path: string) => Promise<string>,
): Promise<Identities> {
  const identities: Identities = {};
  for (const [name, input] of Object.entries(data)) {
    identities[dataKey(name)] = await ofData(input, ofPath);
  }
  for (const file of files) {
    identities[fileKey(file)] = typeof file === "string" ? await ofPath(file) : digest(file.bytes);
  }
  return identities;
}

/** An input of the wrong shape differs from every right one, so the session gets to refuse it. */
async function ofData(
  input: DataInput,
  ofPath: (path: string) => Promise<string>,
): Promise<string> {
  const { path, arrow, bytes: content = arrow, ...rest } = Object(input);
  const source = typeof path === "string" ? [basename(path), await ofPath(path)] : path;
  const options = Object.entries(rest).filter(([, value]) => value !== undefined);
  options.sort(([a], [b]) => (a < b ? -1 : 1));
  try {
    const bytes = ArrayBuffer.isView(content) ? digest(content as Uint8Array) : content;
    return digest(JSON.stringify(toJson([source, bytes, options])));
  } catch {
    return crypto.randomUUID();
  }
}

async function contentOf(path: string): Promise<string> {
  try {
    const found = await stat(path);
    if (!found.isFile()) return "no file";
    const stamp = [resolve(path), found.ino, found.size, found.ctimeMs].join();
    const known = contents.get(stamp);
    if (known) return known;
    const sum = createHash("sha256");
    for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) sum.update(chunk);
    const content = sum.digest("base64url");
    if (found.ctimeMs < Date.now() - settledMs) contents.set(stamp, content);
    return content;
  } catch {
    return "unreadable";
  }
}

function digest(content: string | Uint8Array): string {
  return hash("sha256", content, "base64url");
}
