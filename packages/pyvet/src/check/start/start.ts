// Loading modules takes several times as long as checking a file, and editors and hooks check one
// at a time. So `pyvet check` runs from one script, whose compiled form is kept between starts.
import { openScripts } from "./scripts.js";

/** Runs `pyvet check`. */
export async function main(args: string[]): Promise<void> {
  let isDone = false;
  // With nothing left to do or to write, exiting spares Node the freeing of its heap. If the check
  // is not done by then, a pack's code never settled, which must not pass for success.
  process.once("beforeExit", () => process.exit(isDone ? process.exitCode : 13));
  const scripts = openScripts("main");
  await scripts.command().main(args);
  isDone = true;
  // Only a whole check compiles what the next one needs.
  if ([0, 1].includes(process.exitCode as number)) scripts.keep();
}
