import { basename, relative, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { watch } from "chokidar";
import { foreignFolders } from "./find-specs.js";

/** Editors save in several steps. */
const settleMs = 100;

/** Calls `run` now, and again whenever one of `paths`, or Python or YAML under one, has changed. */
export async function runOnChanges(
  paths: string[],
  run: () => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const roots = paths.map((path) => resolve(path));
  const watcher = watch(roots, {
    ignoreInitial: true,
    ignored(path, facts) {
      if (roots.some((root) => !relative(path, root).startsWith(".."))) return false;
      const name = basename(path);
      if (name.startsWith(".") || foreignFolders.includes(name)) return true;
      return Boolean(facts?.isFile()) && !/\.(py|ya?ml)$/i.test(name);
    },
  });
  let changed = true;
  let wake = (): void => {};
  watcher.on("error", (error) => console.error(`warning: ${(error as Error).message}`));
  watcher.on("all", (event) => {
    changed ||= !event.endsWith("Dir");
    wake();
  });
  signal.addEventListener("abort", () => wake());
  await new Promise<void>((ready) => watcher.once("ready", ready));
  while (!signal.aborted) {
    if (changed) {
      await sleep(settleMs);
      changed = false;
      await run().catch((error) => signal.aborted || console.error(`error: ${error.message}`));
      if (!signal.aborted) console.error("pyvet: waiting for changes (Ctrl-C ends)");
    } else {
      await new Promise<void>((woken) => {
        wake = woken;
      });
    }
  }
  await watcher.close();
}
