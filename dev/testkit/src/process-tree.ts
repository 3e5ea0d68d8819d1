import { readdirSync, readFileSync } from "node:fs";

export interface ProcessFacts {
  pid: number;
  parent: number;
  /** Its own, and that of the children that it has waited for. */
  cpuMs: number;
}

/** Every process that has not ended, as Linux lists them. */
export function liveProcesses(): ProcessFacts[] {
  const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  return pids.flatMap((pid) => {
    let stat: string;
    try {
      stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    } catch {
      return [];
    }
    const [state, parent, ...rest] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const ticks = rest.slice(9, 13).reduce((sum, field) => sum + Number(field), 0);
    return state === "Z" ? [] : [{ pid: Number(pid), parent: Number(parent), cpuMs: 10 * ticks }];
  });
}

/** A process and all its descendants. */
export function processTree(root: number, all = liveProcesses()): ProcessFacts[] {
  const children = all.filter(({ parent }) => parent === root);
  return [
    ...all.filter(({ pid }) => pid === root),
    ...children.flatMap(({ pid }) => processTree(pid, all)),
  ];
}
