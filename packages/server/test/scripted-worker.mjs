// A worker to kill or freeze, whose jobs sleep for `ms` or, if `deadly`, then kill it.
import { setTimeout as sleep } from "node:timers/promises";
import { startWorker } from "../dist/index.js";

async function perform({ input: { name, ms = 0, deadly } }, { signal, emit }) {
  console.log(`started ${name}`);
  await sleep(ms, undefined, { signal }).catch(() => {});
  if (deadly) process.kill(process.pid, "SIGKILL");
  emit({ type: "step", data: process.pid });
  console.log(`left ${name}`);
  return { state: "done", result: process.pid };
}

const [url, options] = process.argv.slice(2);
await startWorker(url, { open: () => ({ perform }), ...JSON.parse(options) });
console.log("ready");
