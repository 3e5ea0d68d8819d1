import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { memoryOf, sandboxOf } from "../sandbox/processes.js";

/** Runs Node, and adds up the peaks of its process, its warden and its largest worker, in MiB. */
export async function withPeakMemory(
  args: string[],
  cwd?: string,
): Promise<{ stdout: string; memory: number }> {
  const running = promisify(execFile)(process.execPath, args, { cwd, maxBuffer: 2 ** 28 });
  const pid = running.child.pid as number;
  const peakOf = (pids: number[]) => Math.max(0, ...pids.map((one) => memoryOf(one, "VmHWM")));
  let peaks = [0, 0, 0];
  const watch = setInterval(() => {
    const sandbox = sandboxOf(pid);
    const parts = [[pid], sandbox.slice(0, 1), sandbox.slice(1)];
    peaks = parts.map((pids, at) => Math.max(peaks[at] ?? 0, peakOf(pids)));
  }, 10);
  const { stdout } = await running.finally(() => clearInterval(watch));
  return { stdout, memory: peaks.reduce((sum, peak) => sum + peak) };
}
