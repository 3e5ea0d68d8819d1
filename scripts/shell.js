// Running programs from the repository's scripts. These load before anything is installed, so
// they use Node's own modules alone.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} message */
export function progress(message) {
  process.stderr.write(`pyvet: ${message}\n`);
}

/**
 * Runs a program in the repository's root, and returns its exit status.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {number}
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (error) progress(`cannot start ${program}: ${error.message}`);
  return status ?? 2;
}

/**
 * Runs a set-up program with its output on stderr, and exits when it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function mustRun(program, args, options = {}) {
  if (run(program, args, { stdio: ["ignore", 2, 2], ...options }) === 0) return;
  progress(`set-up failed at: ${program} ${args.join(" ")}`);
  process.exit(2);
}

/**
 * Does `work` unless `stamp` shows that it was done for these files as they are now.
 * @param {string} stamp a file that disappears with the work's output
 * @param {string[]} inputs
 * @param {() => void | Promise<void>} work
 */
export async function unlessDone(stamp, inputs, work) {
  const digest = digestOf(inputs);
  if (isStamped(stamp, digest)) return;
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest);
}

/**
 * Of their real paths too, as what is installed does not survive a move.
 * @param {string[]} files
 */
export function digestOf(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(realpathSync(file)).update(readFileSync(file));
  return hash.digest("hex");
}

/** @type {(stamp: string, digest: string) => boolean} */
export const isStamped = (stamp, digest) =>
  existsSync(stamp) && readFileSync(stamp, "utf8") === digest;

/** @param {string} name a program that a development dependency installs */
export function nodeTool(name) {
  return join(root, "node_modules", ".bin", name);
}
