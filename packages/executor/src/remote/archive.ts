import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { ExecutorError } from "../executor-error.js";
import { type Archive, maxFolderBytes, maxFolderEntries } from "./archive-format.js";
import { bytesContent, type Content, type ContentCache, stampOf } from "./content.js";

interface Entry {
  /** Within the folder, with forward slashes. */
  path: string;
  real: string;
  /** Only a file has one. */
  stamp?: string;
}

/** A folder as one upload, and the path in it of each real path that it holds. */
export interface Packed {
  content: Content;
  paths: Map<string, string | undefined>;
}

const madeByTools = new Set(["__pycache__", "node_modules"]);

/** Packs what the sandbox could read of a folder, less what tools have installed in it. */
export async function packFolder(root: string, cache: ContentCache): Promise<Packed> {
  const entries = list(root);
  const stamp = JSON.stringify(entries);
  const content = await cache.get(root, stamp, async () => {
    const archive: Archive = {
      version: 1,
      entries: entries.map(({ path, real, stamp }) => ({
        path,
        base64: stamp && readFileSync(real, "base64"),
      })),
    };
    return bytesContent(root, Buffer.from(JSON.stringify(archive)));
  });
  const paths: Packed["paths"] = new Map(entries.map(({ path }) => [join(root, path), path]));
  return { content, paths: paths.set(root, undefined) };
}

function list(root: string): Entry[] {
  const entries: Entry[] = [];
  let bytes = 0;
  const walk = (folder: string, prefix: string, above: string[]): void => {
    for (const name of readdirSync(folder).sort()) {
      const real = visibleTarget(root, join(folder, name));
      if (name.startsWith(".") || madeByTools.has(name) || !real || above.includes(real)) continue;
      const [path, facts] = [prefix + name, statSync(real, { bigint: true })];
      if (facts.isFile()) {
        bytes += Number(facts.size);
        entries.push({ path, real, stamp: stampOf(facts) });
      } else if (facts.isDirectory() && !existsSync(join(real, "pyvenv.cfg"))) {
        entries.push({ path, real });
        walk(real, `${path}/`, [...above, real]);
      }
      if (bytes > maxFolderBytes || entries.length > maxFolderEntries) throw tooLarge(root);
    }
  };
  walk(root, "", [root]);
  return entries;
}

/** As in the sandbox, a link that leads out of the folder or to a dotfile shows nothing. */
function visibleTarget(root: string, path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const real = realpathSync.native(path);
  const inner = relative(root, real);
  return isAbsolute(inner) || `${sep}${inner}`.includes(`${sep}.`) ? undefined : real;
}

function tooLarge(root: string): ExecutorError {
  const limit = `${maxFolderBytes / 2 ** 20} MiB or ${maxFolderEntries.toLocaleString("en-US")} files`;
  const message = `${root} holds more than ${limit}, which is too much to send to a remote executor. Name a smaller folder (for evals, with --project).`;
  return new ExecutorError("too-large", message);
}
