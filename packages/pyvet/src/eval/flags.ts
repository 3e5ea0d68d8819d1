import type { Grants } from "@pyvet/executor";
import type { Command } from "commander";
import { collect } from "../collect.js";

/** The flags that give a fixture what it needs from outside the sandbox. */
export interface GrantFlags {
  readonly env?: string[];
  readonly copy?: string[];
  readonly allowConnect?: string[];
}

export function addGrantFlags(command: Command): Command {
  return command
    .option("--env <name>", "pass on an environment variable, or NAME=VALUE; repeats", collect)
    .option("--copy <file>", "give the code a writable copy of a file; repeats", collect)
    .option("--allow-connect <host:port>", "let the code reach a TCP server; repeats", collect);
}

export function readGrantFlags({ env = [], copy, allowConnect }: GrantFlags): Grants {
  const variables = env.map((text) => {
    const [name = "", ...value] = text.split("=");
    const found = value.length > 0 ? value.join("=") : process.env[name];
    if (found === undefined) throw new Error(`--env ${name}: It is not set. Set it first.`);
    return [name, found];
  });
  return { env: Object.fromEntries(variables), copy, connect: allowConnect };
}
