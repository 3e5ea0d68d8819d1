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
  stream ??= terminal()?.on("error", onOutputError);
  try {
    while (!stream && rest.length > 0) rest = rest.subarray(writeSync(1, rest));
  } catch {
    // The stream can wait for a full pipe, and reports any other fault.
    stream = process.stdout.on("error", onOutputError);
  }
  stream?.write(rest);
}

/** Ends the command with exit 2, unless a reader such as `head` has only closed the pipe early. */
export function onOutputError({ code, message }: NodeJS.ErrnoException): void {
  if (code === "EPIPE") return;
  const reason = code === "ENOSPC" ? "the disk is full. Free some space" : message;
  console.error(`error: Cannot write the output: ${reason}.`);
  process.exit(2);
}
