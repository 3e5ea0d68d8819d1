import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { executorOn, hosts, processesNaming, scratchOf } from "./hosts.js";

const code = "import time\nopen('mark', 'w').close()\nprint('up')\ntime.sleep(60)";
const limits = { memoryMb: 300, maxProcesses: 20 };
const namespaces = { user: "user", mount: "mnt", pid: "pid", network: "net" };

/** What the kernel tells the host about a process. */
function factsOf(pid: number) {
  const read = (name: string) => readFileSync(`/proc/${pid}/${name}`, "utf8");
  const isApart = (name: string) =>
    readlinkSync(`/proc/${pid}/ns/${name}`) !== readlinkSync(`/proc/self/ns/${name}`);
  const groups = read("cgroup")
    .split("\n")
    .map((line) => line.split(":"))
    .filter(([, , path]) => path?.includes("pyvet-"))
    .map(([, controller, path]) => `/sys/fs/cgroup/${controller}${path}`);
  const cap = (...names: string[]) =>
    groups
      .flatMap((group) => names.map((name) => `${group}/${name}`))
      .filter(existsSync)
      .map((file) => Number(readFileSync(file, "utf8")))[0];
  return {
    capabilities: read("status").match(/(?<=^Cap(Inh|Prm|Eff|Amb):\t)\w+/gm),
    coreBytes: Number(/Max core file size +\S+ +(\S+)/.exec(read("limits"))[1]),
    namespaces: Object.entries(namespaces)
      .filter(([, name]) => isApart(name))
      .map(([layer]) => `${layer}-namespace`),
    tasks: cap("pids.max"),
    memoryMb: cap("memory.max", "memory.limit_in_bytes") / 2 ** 20,
  };
}

describe.each(hosts)("as $name", (host) => {
  test("the kernel confirms each layer that a result claims", async () => {
    await using executor = executorOn(host);
    const scratch = await scratchOf(executor);
    const stop = new AbortController();
    let facts: ReturnType<typeof factsOf>;
    const { isolation } = await executor.run(code, {
      ...limits,
      signal: stop.signal,
      onStdout() {
        const running = processesNaming(scratch).find(({ pid }) =>
          existsSync(`/proc/${pid}/cwd/mark`),
        );
        facts ??= factsOf(running.pid);
        stop.abort();
      },
    });
    expect(facts.capabilities).toEqual(Array(4).fill("0".repeat(16)));
    expect(facts.coreBytes).toBeLessThanOrEqual(1);
    expect(facts.namespaces).toEqual(isolation.filter((layer) => layer.endsWith("namespace")));
    const isJustAbove = (cap: number, limit: number) => cap >= limit && cap < 2 * limit;
    expect(isJustAbove(facts.tasks, limits.maxProcesses)).toBe(isolation.includes("cgroup"));
    expect(isJustAbove(facts.memoryMb, limits.memoryMb)).toBe(isolation.includes("cgroup"));
  });
});
