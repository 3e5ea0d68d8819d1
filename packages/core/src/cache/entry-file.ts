import { mkdirSync, readFileSync, renameSync, unlink, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { cacheFolder } from "./cache-folder.js";
import { signature, sweepCache } from "./sweep.js";

/** The content starts at a multiple of this, as V8 would copy code that does not. */
const wordBytes = 8;

/** The signature, then the length of the body. The body is the key, then the content. */
const headerBytes = 2 * wordBytes;

/**
 * The cache's entry at `file`, for content made from what `key` describes. If missing, stale or
 * damaged it is a miss. The default `digest` is a whole copy, which costs less than loading a hash.
 */
export function entryFile(
  file: string,
  key: string,
  digest: (bytes: Buffer) => Buffer = (bytes) => bytes,
): { read(): Buffer | undefined; write(content: Uint8Array): void } {
  const head = Buffer.alloc(Math.ceil((Buffer.byteLength(key) + 1) / wordBytes) * wordBytes);
  head.write(key);
  return {
    read() {
      try {
        const bytes = readFileSync(file);
        const end = headerBytes + bytes.readUInt32LE(signature.length);
        const body = bytes.subarray(headerBytes, end);
        const fits = head.equals(body.subarray(0, head.length));
        const isWhole = fits && digest(body).equals(bytes.subarray(end));
        return isWhole ? body.subarray(head.length) : undefined;
      } catch {
        return undefined;
      }
    },
    write(content) {
      const body = Buffer.concat([head, content]);
      const header = Buffer.concat([signature], headerBytes);
      const draft = `${file}.${process.pid}`;
      try {
        header.writeUInt32LE(body.length, signature.length);
        // Findings quote source lines, so only their owner may read them.
        mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
        writeFileSync(draft, Buffer.concat([header, body, digest(body)]));
        renameSync(draft, file);
        sweepCache(cacheFolder());
      } catch {
        // A read-only or full disk costs the next start some time, and this one nothing.
        unlink(draft, () => {});
      }
    },
  };
}
