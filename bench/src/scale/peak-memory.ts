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
  let peaks = [0, 0, 0];
  const watch = setInterval(() => {
    const [warden, ...workers] = sandboxOf(pid);
    const now = [
      memoryOf(pid, "VmHWM"),
      warden ? memoryOf(warden, "VmHWM") : 0,
      // A fork server has more of the libraries' files mapped, which would hide a child's growth.
      Math.max(0, ...workers.map((worker) => memoryOf(worker, "RssAnon"))),
    ];
    peaks = now.map((size, at) => Math.max(peaks[at] ?? 0, size));
  }, 10);
  const { stdout } = await running.finally(() => clearInterval(watch));
  return { stdout, memory: peaks.reduce((sum, peak) => sum + peak) };
}
