import { createHash } from "node:crypto";
import { mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { cacheFolder } from "@pyvet/options/internal";
import { signature, sweepCache } from "./sweep.js";

/** A file in the cache. It only ever saves time, so no fault in it is an error. */
export interface EntryFile {
  /** Undefined if the entry is missing, damaged, or was written under another key. */
  read(): Buffer | undefined;
  write(content: Uint8Array): void;
}

const digestBytes = 32;

/** The entry at `file`, for content that is made from what `key` describes. */
export function entryFile(file: string, key: string): EntryFile {
  const headerOf = (content: Uint8Array): Buffer =>
    Buffer.concat([signature, createHash("sha256").update(`${key}\0`).update(content).digest()]);
  return {
    read() {
      try {
        const bytes = readFileSync(file);
        const content = bytes.subarray(signature.length + digestBytes);
        const header = bytes.subarray(0, signature.length + digestBytes);
        return header.equals(headerOf(content)) ? content : undefined;
      } catch {
        return undefined;
      }
    },
    write(content) {
      // Most commands write nothing, so they need not load it.
      const writeFileAtomic: typeof import("write-file-atomic") = createRequire(import.meta.url)(
        "write-file-atomic",
      );
      try {
        // Findings quote source lines, so only their owner may read them.
        mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
        writeFileAtomic.sync(file, Buffer.concat([headerOf(content), content]), { fsync: false });
        sweepCache(cacheFolder());
      } catch {
        // A read-only or full disk costs the next start some time, and this one nothing.
      }
    },
  };
}
