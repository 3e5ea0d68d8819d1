import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { devProgram, repositoryRoot, systemProgram } from "@pyvet/testkit";

export const peerScript = (name: string): string => join(repositoryRoot, "bench", "python", name);

/** The `result` of code in a new process, which `wrapper` may start. */
export function inNewPython(python: string, code: string, wrapper: string[] = []): unknown {
  const [program = python, ...rest] = [...wrapper, python];
  const printing = `${code}\nimport json; print(json.dumps(result))`;
  return JSON.parse(execFileSync(program, [...rest, "-c", printing], { encoding: "utf8" }));
}

export function bubblewrap(): string[] {
  const program = systemProgram("bwrap");
  if (!program) throw new Error("bubblewrap is missing. Run .ci/parts/sandbox.sh.");
  return [program, "--unshare-all", "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"];
}

/** A running Jupyter kernel. Its own client times each request. */
export function startJupyter(): {
  run(code: string): Promise<{ ms: number; result: unknown }>;
} & AsyncDisposable {
  const client = spawn(devProgram("bench-jupyter"), [peerScript("sandbox_jupyter.py")], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const replies = createInterface(client.stdout)[Symbol.asyncIterator]();
  return {
    async run(code) {
      client.stdin.write(`${JSON.stringify(code)}\n`);
      return JSON.parse((await replies.next()).value);
    },
    async [Symbol.asyncDispose]() {
      client.stdin.end();
      await once(client, "exit");
    },
  };
}
