// The outside of a save. It says no more than a caller could with `files`. The state within it is
// opened only by the sandbox. Format 1 is laid out so, with numbers in little-endian order:
//
//   8 bytes      `PYVETSES`
//   4 bytes      the format's version
//   4 bytes      the CRC-32 of all that follows
//   4 bytes      the size of the header
//   header       JSON, as in `headerSchema`
//   given files  the content of each, in order
//   state        four bytes of size, a JSON manifest, and the blobs that it numbers: pickles,
//                their buffers, and written files
//
// A checking server appends 40 bytes: an HMAC-SHA-256, then `PYVETSIG`.

import { crc32 } from "node:zlib";
import { fileList } from "@pyvet/options";
import * as z from "zod";
import { ExecutorError } from "../executor-error.js";
import { splitSignature } from "./signature.js";

/** A file that the caller gave. `log` is the write-ahead log of a SQLite database. */
export interface SavedFile {
  name: string;
  bytes: Uint8Array;
  log?: Uint8Array | undefined;
  /** The variable of the table that was read from it. */
  table?: string | undefined;
}

export interface Contents {
  given: SavedFile[];
  /** The libraries that are worth importing before the state is opened. */
  libraries: ("numpy" | "pandas")[];
  /** The names that figures have had, which later ones must not take. */
  figures: string[];
  state: Uint8Array;
}

export const maxGivenFiles = 10_000;

const signature = Buffer.from("PYVETSES");
const version = 1;
const offsets = { version: 8, checksum: 12, headerSize: 16, header: 20 };
const maxHeaderBytes = 16 * 2 ** 20;

const size = z.int().nonnegative();
export const librariesSchema = z.array(z.enum(["numpy", "pandas"])).max(2);
const headerSchema = z.object({
  given: z
    .array(
      z.object({ name: z.string(), size, logSize: size.optional(), table: z.string().optional() }),
    )
    .max(maxGivenFiles),
  libraries: librariesSchema,
  figures: z.array(z.string()),
});

export function seal({ given, libraries, figures, state }: Contents): Uint8Array {
  const listed = given.map(({ name, bytes, log, table }) => {
    return { name, size: bytes.length, logSize: log?.length, table };
  });
  const header = Buffer.from(JSON.stringify({ given: listed, libraries, figures }));
  const files = given.flatMap(({ bytes, log }) => (log ? [bytes, log] : [bytes]));
  const parts = [header, ...files, state];
  const save = Buffer.allocUnsafeSlow(parts.reduce((sum, p) => sum + p.length, offsets.header));
  signature.copy(save);
  save.writeUInt32LE(version, offsets.version);
  save.writeUInt32LE(header.length, offsets.headerSize);
  let at = offsets.header;
  for (const part of parts) {
    save.set(part, at);
    at += part.length;
  }
  save.writeUInt32LE(crc32(save.subarray(offsets.headerSize)), offsets.checksum);
  return new Uint8Array(save.buffer, save.byteOffset, save.length);
}

/** The parts are views of `bytes`. Throws an `ExecutorError` whose code is `bad-save`. */
export function unseal(bytes: Uint8Array): Contents {
  let save = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = save.subarray(0, signature.length);
  if (save.length === 0 || !start.equals(signature.subarray(0, start.length))) {
    throw new ExecutorError("bad-save", "These bytes are no saved session. Give those of save().");
  }
  if (save.length < offsets.header) throw damaged("it ends too soon");
  const found = save.readUInt32LE(offsets.version);
  if (found !== version) {
    const message = `This saved session has format ${found}, and this pyvet reads format ${version}. Update pyvet.`;
    throw found > version ? new ExecutorError("bad-save", message) : damaged("it has no version");
  }
  const checksum = save.readUInt32LE(offsets.checksum);
  const isWhole = (): boolean => crc32(save.subarray(offsets.headerSize)) === checksum;
  // Tried whole first, since a state may itself end as a server's signature does.
  if (!isWhole()) {
    save = save.subarray(0, splitSignature(save).save.length);
    if (!isWhole()) throw damaged("its checksum does not match");
  }
  let at = offsets.header;
  const take = (length: number): Buffer => {
    if (length > save.length - at) throw damaged("it ends too soon");
    at += length;
    return save.subarray(at - length, at);
  };
  const { given, ...header } = readHeader(take(save.readUInt32LE(offsets.headerSize)));
  const files = given.map(({ name, size, logSize, table }) => {
    return {
      name,
      table,
      bytes: take(size),
      log: logSize === undefined ? undefined : take(logSize),
    };
  });
  const distinct = new Set(files.map(({ name }) => name)).size === files.length;
  if (!distinct || fileList(files, "session", "restore")) throw damaged("a file has a bad name");
  return { ...header, given: files, state: save.subarray(at) };
}

function readHeader(text: Buffer): z.infer<typeof headerSchema> {
  try {
    return headerSchema.parse(JSON.parse(text.toString("utf8", 0, maxHeaderBytes)));
  } catch {
    throw damaged("its header cannot be read");
  }
}

export function damaged(sign: string): ExecutorError {
  const message = `This saved session is cut short or damaged (${sign}). Restore another save, or open a new session.`;
  return new ExecutorError("bad-save", message);
}
