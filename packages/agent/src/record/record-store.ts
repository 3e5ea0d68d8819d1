import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { type AskRecord, recordSchema } from "./ask-record.js";

/** Where an agent puts its records. */
export interface RecordStore {
  save(record: AskRecord): Promise<void>;
}

/** Records in a folder, one JSON file each, which only their owner can read. */
export interface RecordFolder extends RecordStore {
  /** Newest first. Files that cannot be read are left out, and passed to `onUnreadable`. */
  list(onUnreadable?: (error: Error) => void): Promise<AskRecord[]>;
  /** By its id, the beginning of that, or `last`. */
  get(id: string): Promise<AskRecord>;
  remove(id: string): Promise<void>;
}

const fileName = /^[0-9a-f]{10}\.json$/;

/** Opens a folder of records. It is made when the first is saved. */
export function recordFolder(folder: string): RecordFolder {
  const names = async (): Promise<string[]> => {
    const all = await readdir(folder).catch((error: NodeJS.ErrnoException) => {
      if (error.code === "ENOENT") return [];
      throw error;
    });
    return all.filter((name) => fileName.test(name));
  };
  const pathOf = async (id: string): Promise<string> => {
    const [name, other] = id ? (await names()).filter((one) => one.startsWith(id)) : [];
    if (other) throw new Error(`Several records begin with ${id}. Give more of the id.`);
    if (!name) throw new Error(`There is no record "${id}". \`pyvet runs list\` shows their ids.`);
    return join(folder, name);
  };
  const list: RecordFolder["list"] = async (onUnreadable = () => {}) => {
    const records: AskRecord[] = [];
    for (const name of await names()) {
      await read(join(folder, name)).then((record) => records.push(record), onUnreadable);
    }
    return records.sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  };
  return {
    async save(record) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const text = `${JSON.stringify(record, null, 2)}\n`;
      await writeFileAtomic(join(folder, `${record.id}.json`), text, { mode: 0o600, fsync: false });
    },
    list,
    get: async (id) => (id === "last" && (await list())[0]) || read(await pathOf(id)),
    remove: async (id) => rm(await pathOf(id)),
  };
}

async function read(path: string): Promise<AskRecord> {
  let version: unknown;
  try {
    const json = JSON.parse(await readFile(path, "utf8"));
    version = json.version;
    return recordSchema.parse(json);
  } catch (cause) {
    const newer = typeof version === "number" && version > 1;
    const why = newer ? `has version ${version}. Upgrade pyvet` : "is damaged. Delete it";
    throw new Error(`The record ${path} ${why}.`, { cause });
  }
}
