import { statSync } from "node:fs";

/** A file changed this recently could change again without its times showing it. */
const settleMs = 2000;

/**
 * Text that changes whenever a file does, even by a tool that keeps its date. Undefined for a pipe,
 * and while the file is too fresh for that to hold. Take it before reading the file, or give
 * a `now` from before then.
 */
export function fileStamp(file: string, now: number = Date.now()): string | undefined {
  const stats = statSync(file);
  const { ino, size, mtimeMs, ctimeMs } = stats;
  const isSettled = stats.isFile() && now - ctimeMs >= settleMs;
  return isSettled ? `${ino} ${size} ${mtimeMs} ${ctimeMs}` : undefined;
}
