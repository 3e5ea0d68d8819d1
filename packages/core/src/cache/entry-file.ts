import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { sweepCache } from "./sweep.js";

/** A file in the cache. It only ever saves time: one that is missing, stale or damaged is a miss. */
export interface EntryFile {
  read(): Buffer | undefined;
  write(content: Uint8Array): void;
}

/** The content starts at a multiple of this, as V8 would copy code that does not. */
const wordBytes = 8;

/**
 * The entry at `file`, for content that was made from what `key` describes. Damage shows in a
 * `digest` of both. By default that is a whole copy, which costs less than loading a hash function.
 */
export function entryFile(
  file: string,
  key: string,
  digest: (bytes: Buffer) => Buffer = (bytes) => bytes,
): EntryFile {
  const head = Buffer.alloc(Math.ceil((Buffer.byteLength(key) + 1) / wordBytes) * wordBytes);
  head.write(key);
  return {
    read() {
      try {
        const bytes = readFileSync(file);
        const end = wordBytes + bytes.readUInt32LE();
        const body = bytes.subarray(wordBytes, end);
        const fits = head.equals(body.subarray(0, head.length));
        const isWhole = fits && digest(body).equals(bytes.subarray(end));
        return isWhole ? body.subarray(head.length) : undefined;
      } catch {
        return undefined;
      }
    },
    write(content) {
      const body = Buffer.concat([head, content]);
      const length = Buffer.alloc(wordBytes);
      const draft = `${file}.${process.pid}`;
      try {
        length.writeUInt32LE(body.length);
        // Findings quote source lines, so only their owner may read them.
        mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
        writeFileSync(draft, Buffer.concat([length, body, digest(body)]));
        renameSync(draft, file);
        sweepCache(dirname(dirname(file)));
      } catch {
        // A read-only or full disk costs the next start some time, and this one nothing.
      }
    },
  };
}
