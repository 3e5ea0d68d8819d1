import { spawnSync } from "node:child_process";

/** Work that runs a checker. Exit 1 means that it found something, unless it crashed. */
export function command(cwd: string, program: string, ...args: string[]): () => void {
  return () => {
    const { status, stderr, error } = spawnSync(program, args, {
      cwd,
      stdio: ["ignore", "ignore", "pipe"],
    });
    const hasCrashed = /^(Node\.js v\d|Traceback )/m.test(String(stderr));
    if (hasCrashed || (status !== 0 && status !== 1))
      throw error ?? new Error(`${program} failed: ${stderr}`);
  };
}
