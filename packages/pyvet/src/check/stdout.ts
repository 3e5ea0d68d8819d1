import { fstatSync, statSync, writeSync } from "node:fs";

// Setting up `process.stdout` takes a tenth of a short check, and only a terminal needs it.

/** Standard output's stream, if it is a terminal. */
export function terminal(): NodeJS.WriteStream | undefined {
  const stats = fstatSync(1);
  if (!stats.isCharacterDevice()) return undefined;
  if (stats.rdev === statSync("/dev/null", { throwIfNoEntry: false })?.rdev) return undefined;
  return process.stdout.isTTY ? process.stdout : undefined;
}

let stream: NodeJS.WriteStream | undefined;

/** Writes to standard output. */
export function writeOut(content: string | Uint8Array): void {
  let rest = typeof content === "string" ? Buffer.from(content) : content;
  stream ??= terminal();
  try {
    while (!stream && rest.length > 0) rest = rest.subarray(writeSync(1, rest));
  } catch {
    // The pipe is full or closed. The stream can wait for the one, and reports the other.
    stream = process.stdout.on("error", unlessClosed);
  }
  stream?.write(rest);
}

/** Throws a stream's error, unless a reader such as `head` has closed the pipe before the end. */
export function unlessClosed(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") throw error;
}
