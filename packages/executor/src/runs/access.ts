import { constants } from "node:fs";
import { access, realpath, stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import type { FileInput, Limits, SessionOptions } from "../contract.js";
import { shownTables } from "../data/index.js";
import { ExecutorError } from "../executor-error.js";
import { maxReplyBytes } from "../values/index.js";
import type { Confinement } from "../workers/worker.js";
import { mebibyte } from "./limits.js";
import { type Mirror, planMirror } from "./mirror.js";

/** What a caller's `files` and `grants` come to, checked and with real paths. */
export interface Access extends Omit<Confinement, "limits"> {
  env: Record<string, string>;
  pythonPath: string[];
  copiedBytes: number;
  /** The variable of each link that is a table's own file. */
  tableFiles: Record<string, string>;
  /** The files that were given as bytes, by name. `placeFiles` makes links of them. */
  inMemory: Map<string, Uint8Array>;
  /** The tables' files that were given as bytes, by variable. */
  tablesInMemory: Map<string, Exclude<FileInput, string>>;
}

export async function resolveAccess(
  { data, files = [], grants = {} }: SessionOptions,
  dataFiles: readonly string[] = [],
): Promise<Access> {
  const { read = [], pythonPath = [], env = {}, copy = [], connect = [] } = grants;
  const given = await locateAll(
    "files",
    files.filter((file) => typeof file === "string"),
    "file",
  );
  const copied = await locateAll("grants.copy", copy, "file");
  const imported = await locateAll("grants.pythonPath", pythonPath);
  const mirrored = await locateAll("grants.mirror", grants.mirror ? [grants.mirror] : []);
  const readable = [...(await locateAll("grants.read", read)), ...imported, ...mirrored];
  const servers = await Promise.all(listOf("grants.connect", connect).map(resolveServer));
  refuseSameNames([...given, ...copied]);
  const inMemory = filesInMemory(files, [...given, ...copied]);
  const byName = (found: Located[]) => Object.fromEntries(found.map((f) => [f.name, f.real]));
  const shown = mirrorOf(mirrored[0], byName(copied), grants.writableMirror);
  const links = { ...shown.links, ...byName(given) };
  // A given file takes the place of the mirror's, and of all that lies below that.
  const own = new Set([...given.map(({ name }) => name), ...inMemory.keys()]);
  const isFree = ([name]: [string, string]): boolean => !own.has(name.split("/")[0] ?? "");
  const copies = {
    ...Object.fromEntries(Object.entries(shown.copies).filter(isFree)),
    ...byName(copied),
  };
  const names = [...Object.keys({ ...links, ...copies }), ...inMemory.keys()];
  const taken = new Set(names.map((name) => name.split("/")[0]));
  const tables = shownTables(data).filter(({ name }) => !taken.has(name));
  const linked = await Promise.all(
    tables.flatMap(({ file }) => (typeof file === "string" ? locate(resolve(file)) : [])),
  );
  return {
    grants: {
      read: [
        ...new Set([
          ...dataFiles,
          ...given.map(({ real }) => real),
          ...readable.flatMap(({ path, real }) => [real, path]),
        ]),
      ],
      hosts: Object.fromEntries(servers.map(({ host, addresses }) => [host, addresses])),
    },
    servers: servers.flatMap(({ addresses, port }) =>
      addresses.map((address): [string, number] => [address, port]),
    ),
    links: { ...links, ...byName(linked) },
    tableFiles: Object.fromEntries(tables.map((one) => [one.name, one.variable.normalize("NFKC")])),
    inMemory,
    tablesInMemory: new Map(
      Object.entries(data ?? {}).flatMap(([variable, input]) =>
        "bytes" in input ? [[variable.normalize("NFKC"), input]] : [],
      ),
    ),
    copies,
    env: checkEnvironment(env),
    pythonPath: imported.map(({ real }) => real),
    copiedBytes: copied.reduce((sum, { size }) => sum + size, shown.copiedBytes),
  };
}

function mirrorOf(
  folder: Located | undefined,
  copies: Record<string, string>,
  writable?: boolean,
): Mirror {
  if (!folder) return { links: {}, copies: {}, copiedBytes: 0 };
  try {
    return planMirror(folder.real, copies, writable);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw invalid(`${folder.path}: It cannot be listed (${code}). Name a folder.`);
  }
}

/**
 * The names that the host put in the working folder, and that never become artifacts. A link at
 * its top is none while it is a link, but a file that code puts in its place is one.
 */
export function givenNames({ links, copies }: Access): string[] {
  return [...Object.keys(links).filter((name) => name.includes("/")), ...Object.keys(copies)];
}

export function confinementOf(
  access: Access,
  limits: Limits & { maxReplyBytes?: number },
  setupMs: number,
): Confinement {
  const { grants, servers, links, copies } = access;
  return {
    grants,
    servers,
    links,
    copies,
    limits: {
      seconds: limits.timeoutMs / 1000,
      setupSeconds: setupMs / 1000,
      memory: limits.memoryMb * mebibyte,
      loadMemory: limits.loadMemoryMb * mebibyte,
      processes: limits.maxProcesses,
      files: limits.maxFiles + Object.keys({ ...links, ...copies }).length,
      fileBytes: limits.maxFileBytes + access.copiedBytes,
      outputBytes: limits.maxOutputBytes,
      eventBytes: limits.maxEventBytes,
      // A reply becomes one string, and V8 has no longer one.
      replyBytes: limits.maxReplyBytes ?? Math.min(maxReplyBytes(limits), 500 * mebibyte),
    },
  };
}

interface Located {
  name: string;
  path: string;
  real: string;
  size: number;
}

function locateAll(option: string, paths: string[], kind?: "file"): Promise<Located[]> {
  return Promise.all(listOf(option, paths).map((path) => locate(path, kind)));
}

async function locate(path: string, kind?: "file"): Promise<Located> {
  let problem: string;
  try {
    const real = await realpath(path);
    const facts = await stat(real);
    await access(real, constants.R_OK);
    if (facts.isFile() || (!kind && facts.isDirectory())) {
      return { name: basename(path), path: resolve(path), real, size: facts.size };
    }
    problem = facts.isDirectory() ? "It is a folder. Name a file." : "It is not a regular file.";
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    problem =
      code === "ENOENT"
        ? "There is no such file. Check the path."
        : `It cannot be read (${code}). Check the path and its permissions.`;
  }
  throw invalid(`${path}: ${problem}`);
}

function refuseSameNames(files: Located[]): void {
  const seen = new Map<string, Located>();
  for (const file of files) {
    const other = seen.get(file.name);
    if (other && other.real !== file.real) {
      throw invalid(
        `${other.path} and ${file.path} would have the same name in the working folder. Rename one.`,
      );
    }
    seen.set(file.name, file);
  }
}

function filesInMemory(files: readonly FileInput[], others: Located[]): Access["inMemory"] {
  const found: Access["inMemory"] = new Map();
  for (const { name, bytes } of files.filter((file) => typeof file !== "string")) {
    const differs = Buffer.compare(found.get(name) ?? bytes, bytes) !== 0;
    if (differs || others.some((other) => other.name === name)) {
      throw invalid(`Two files would have the name ${name} in the working folder. Rename one.`);
    }
    found.set(name, bytes);
  }
  return found;
}

async function resolveServer(
  server: string,
): Promise<{ host: string; port: number; addresses: string[] }> {
  const [, bracketed, plain, digits] = /^(?:\[(.+)\]|([^\s:/]+)):(\d+)$/.exec(server) ?? [];
  const [host, port] = [(bracketed ?? plain)?.toLowerCase(), Number(digits)];
  if (!host || !(port >= 1 && port <= 65535)) {
    throw invalid(`"${server}" is no server. Write HOST:PORT, such as localhost:5432.`);
  }
  const { lookup } = await import("node:dns/promises");
  const found = await lookup(host, { all: true }).catch(() => {
    throw invalid(`The host name in "${server}" was not found. Check it, or give an address.`);
  });
  return { host, port, addresses: found.map(({ address }) => address) };
}

function checkEnvironment(env: Record<string, string>): Record<string, string> {
  for (const [name, value] of Object.entries(env)) {
    if (!/^[^=\0]+$/.test(name) || typeof value !== "string" || value.includes("\0")) {
      throw invalid(
        `grants.env: ${JSON.stringify(name)} needs a name without "=" and a text value.`,
      );
    }
  }
  return env;
}

function listOf(option: string, value: string[]): string[] {
  if (Array.isArray(value) && value.every((item) => typeof item === "string")) return value;
  throw invalid(`${option} must be an array of strings.`);
}

function invalid(message: string): ExecutorError {
  return new ExecutorError("invalid-option", message);
}
