// The build bundles this, and all that it imports, into the script that start.ts runs.
import { register } from "../../commands/check.js";
import { runProgram } from "../../run-program.js";

export function main(args: string[]): Promise<void> {
  return runProgram({ check: async () => ({ register }) }, args);
}

export async function work(): Promise<void> {
  await (await import("../worker-thread.js")).work();
}
