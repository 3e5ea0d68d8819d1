import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { pyvetScript } from "./parts.js";

/** A process that runs until it is stopped. Disposing it kills it. */
export interface Service extends AsyncDisposable {
  readonly pid: number;
  /** Its exit code, or null after a signal. */
  readonly exited: Promise<number | null>;
  /** Its stdout and stderr so far. */
  output(): string;
  /** Waits for output that matches. Rejects, with the output, if the process ends first. */
  printed(pattern: RegExp): Promise<RegExpExecArray>;
  /** The same for a successful answer at this address. */
  answers(url: string): Promise<void>;
  signal(name: NodeJS.Signals): void;
  stop(name?: NodeJS.Signals): Promise<number | null>;
}

export function startService(
  program: string,
  args: string[],
  { cwd, env }: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Service {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: "pipe" });
  const changes = new EventEmitter();
  let [output, ended] = ["", false];
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output += text;
      changes.emit("change");
    });
  }
  const exited = once(child, "close").then(([code]) => {
    ended = true;
    changes.emit("change");
    return code as number | null;
  });
  const stop = (name: NodeJS.Signals = "SIGKILL"): Promise<number | null> => {
    child.kill(name);
    return exited;
  };
  return {
    pid: child.pid as number,
    exited,
    output: () => output,
    async printed(pattern) {
      for (;;) {
        const match = pattern.exec(output);
        if (match) return match;
        if (ended) throw new Error(`${program} ended before it printed ${pattern}:\n${output}`);
        await once(changes, "change");
      }
    },
    async answers(url) {
      while (!(await fetch(url).catch(() => undefined))?.ok) {
        if (ended) throw new Error(`${program} ended before it answered ${url}:\n${output}`);
        await sleep(50);
      }
    },
    signal: (name) => void child.kill(name),
    stop,
    [Symbol.asyncDispose]: async () => void (await stop()),
  };
}

/** Starts the built `pyvet` command. */
export function startPyvet(args: string[], options?: Parameters<typeof startService>[2]): Service {
  return startService(process.execPath, [pyvetScript, ...args], options);
}
