import { execFile } from "node:child_process";
import { pyvetScript } from "./parts.js";

export interface CommandResult {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built `pyvet` command. */
export function runPyvet(
  args: string[],
  options: { cwd?: string; input?: string | Uint8Array; env?: NodeJS.ProcessEnv } = {},
): Promise<CommandResult> {
  const env = { ...process.env, NO_COLOR: "1", ...options.env };
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [pyvetScript, ...args],
      { cwd: options.cwd, env, maxBuffer: 1 << 28 },
      (_error, stdout, stderr) => resolve({ status: child.exitCode, stdout, stderr }),
    );
    // The command may exit without reading its input.
    child.stdin?.on("error", () => {}).end(options.input);
  });
}
