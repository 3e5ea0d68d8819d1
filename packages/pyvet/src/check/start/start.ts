// Loading modules takes several times as long as checking a file, and editors and hooks check one
// at a time. So `pyvet check` runs from one script, whose compiled form is kept between starts.
import { openScripts } from "./scripts.js";

/** Runs `pyvet check`. */
export async function main(args: string[]): Promise<void> {
  const scripts = openScripts("main");
  await scripts.command().main(args);
  // Once all is written, exiting spares Node the freeing of its heap.
  process.once("beforeExit", () => process.exit());
  // Only a whole check compiles what the next one needs.
  if ([0, 1].includes(process.exitCode as number)) scripts.keep();
}
