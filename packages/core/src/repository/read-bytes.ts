import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { byteLimit } from "./check-source.js";
import { fileError } from "./paths.js";

/** A file's bytes. Of one that is too large to check, only enough to show that. */
export function readBytes(file: string): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, "r");
    const stats = fstatSync(descriptor);
    if (stats.isFile() && stats.size <= byteLimit(file)) return readFileSync(descriptor);
    // A pipe has no size, and a device may have no end.
    const bytes = Buffer.allocUnsafe(byteLimit(file) + 1);
    let length = 0;
    for (let count = 1; count > 0 && length < bytes.length; length += count) {
      count = readSync(descriptor, bytes, length, bytes.length - length, null);
    }
    return bytes.subarray(0, length);
  } catch (error) {
    throw fileError("read", file, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
