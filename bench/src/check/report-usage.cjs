// Preloaded into a command, this writes what it used to descriptor 3.
const { readFileSync, writeFileSync } = require("node:fs");
const { isMainThread } = require("node:worker_threads");

if (isMainThread) {
  process.on("exit", () => {
    const { user, system } = process.cpuUsage();
    // `maxRSS` would start from the size of the process that started this one.
    const peak = /VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1];
    writeFileSync(3, JSON.stringify({ cpu: user + system, peak: Number(peak) }));
  });
}
