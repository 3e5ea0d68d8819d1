import { randomUUID } from "node:crypto";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { JsonValue } from "../values/value.js";
import { newScratchPath } from "../workers/launch.js";
import type { Backend } from "../workers/worker.js";
import type { Access } from "./access.js";

/** Access in which every file has a path, until `remove` is called. */
export interface Placed {
  access: Access;
  remove(): Promise<void>;
}

/**
 * Writes out the files that came as bytes, so that they are granted and linked like any other.
 * A table's path is put in its spec.
 */
export async function placeFiles(
  access: Access,
  specs: Record<string, JsonValue>,
  backend: Backend,
): Promise<Placed> {
  if (access.inMemory.size + access.tablesInMemory.size === 0) return { access, async remove() {} };
  await backend.ready;
  const parent = backend.givenFolder?.();
  const folder = parent ? join(parent, randomUUID()) : newScratchPath();
  const remove = () => rm(folder, { recursive: true, force: true });
  const links = new Map<string, string>();
  const read = [...access.grants.read];
  // Each has its own folder, since tables may share a name.
  const write = async (name: string, bytes: Uint8Array): Promise<string> => {
    const own = join(folder, String(read.length));
    await mkdir(own);
    await writeFile(join(own, name), bytes);
    read.push(join(own, name));
    return join(own, name);
  };
  try {
    await mkdir(folder, { mode: 0o700 });
    for (const [name, bytes] of access.inMemory) links.set(name, await write(name, bytes));
    for (const [variable, { name, bytes }] of access.tablesInMemory) {
      const path = await write(name, bytes);
      Object.assign(Object(specs[variable]), { path });
      if (access.tableFiles[name] === variable) links.set(name, path);
    }
  } catch (error) {
    await remove();
    throw error;
  }
  return {
    access: {
      ...access,
      grants: { ...access.grants, read },
      links: { ...access.links, ...Object.fromEntries(links) },
      inMemory: new Map(),
      tablesInMemory: new Map(),
    },
    remove,
  };
}
