import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter } from "node:path";
import { type CommandResult, repositoryRoot, type TempFolder, tempFolder } from "@pyvet/testkit";
import { expect } from "vitest";

export interface Project extends TempFolder {
  /** Runs a program in the project, whatever its exit status. */
  run(program: string, ...args: string[]): Promise<CommandResult>;
  /** The output of a program that must succeed. */
  output(program: string, ...args: string[]): Promise<string>;
  /** What an ES module prints, read as JSON. */
  evaluate(source: string): Promise<unknown>;
  /** `npm install`, which can get no `@pyvet` package from a registry. */
  install(...args: string[]): Promise<void>;
}

/** What a user's shell holds: nothing of the `npm run` that started the tests, nor of this checkout. */
export const userEnv: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([key]) =>
        !/^(npm_(package|lifecycle|execpath|config_(local_prefix|loglevel))|NODE_(PATH|ENV))/.test(
          key,
        ),
    ),
  ),
  PATH: (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !folder.startsWith(`${repositoryRoot}node_modules`))
    .join(delimiter),
  NO_COLOR: "1",
};

/** An empty npm project outside the checkout. */
export function createProject(files: Record<string, string> = {}): Project {
  const folder = tempFolder({ "package.json": '{ "private": true, "type": "module" }', ...files });
  const run: Project["run"] = (program, ...args) =>
    new Promise((resolve) => {
      const options = { cwd: folder.path, env: userEnv, maxBuffer: 1 << 28 };
      const child = execFile(program, args, options, (_error, stdout, stderr) =>
        resolve({ status: child.exitCode, stdout, stderr }),
      );
      child.stdin?.end();
    });
  const output: Project["output"] = async (program, ...args) => {
    const { status, stdout, stderr } = await run(program, ...args);
    expect(status, `${program} ${args.join(" ")}\n${stdout}\n${stderr}`).toBe(0);
    return stdout;
  };
  return {
    ...folder,
    run,
    output,
    evaluate: async (source) =>
      JSON.parse(await output(process.execPath, "--input-type=module", "--eval", source)),
    async install(...args) {
      // In a registry these names would be a stranger's, so the scope gets one that has nothing.
      const empty = createServer((_request, response) => response.writeHead(404).end());
      await once(empty.listen(0, "127.0.0.1"), "listening");
      const scope = `--@pyvet:registry=http://127.0.0.1:${(empty.address() as AddressInfo).port}`;
      try {
        await output("npm", "install", "--prefer-offline", "--no-audit", scope, ...args);
      } finally {
        empty.close();
      }
    },
  };
}
