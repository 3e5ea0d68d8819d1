import { spawnSync } from "node:child_process";

/** Work that runs a checker. Exit 1 only means that it found something. */
export function command(cwd: string, program: string, ...args: string[]): () => void {
  return () => {
    const { status, stderr, error } = spawnSync(program, args, {
      cwd,
      stdio: ["ignore", "ignore", "pipe"],
    });
    if (status !== 0 && status !== 1) throw error ?? new Error(`${program} failed: ${stderr}`);
  };
}
