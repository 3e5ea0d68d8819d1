import { accessSync, constants, existsSync, statSync, writeFileSync } from "node:fs";
import { fileError } from "./paths.js";

/** Writes a file in one step, through symbolic links, keeping its mode and owner. */
export async function replaceFile(path: string, content: Uint8Array | string): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  const bytes = Buffer.from(content);
  try {
    const exists = existsSync(path);
    // A rename would replace a read-only file, and part a hard-linked one from its other names.
    if (exists) accessSync(path, constants.W_OK);
    const stats = exists ? statSync(path) : undefined;
    if (stats && (stats.nlink > 1 || !stats.isFile())) writeFileSync(path, bytes);
    else await writeFileAtomic(path, bytes);
  } catch (error) {
    throw fileError("write", path, error);
  }
}
