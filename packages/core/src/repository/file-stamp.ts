import { statSync } from "node:fs";

/** A file changed this recently could change again without its times showing it. */
const settleMs = 2000;

/**
 * Text that changes whenever a file does, even by a tool that keeps its date. Undefined while the
 * file is too fresh for that to hold. Take it before reading the file.
 */
export function fileStamp(file: string): string | undefined {
  const { ino, size, mtimeMs, ctimeMs } = statSync(file);
  const isSettled = Date.now() - ctimeMs >= settleMs;
  return isSettled ? `${ino} ${size} ${mtimeMs} ${ctimeMs}` : undefined;
}
