import type { CheckOptions, CheckResult, Profile } from "@pyvet/core";
import type { ToolOptions, WireAnswer } from "@pyvet/tools";
import { workerData } from "piscina";
import { createParts, type Parts } from "../parts.js";
import type { PyvetOptions } from "../types.js";
import { loadServedTools } from "./served-tools.js";

export type ThreadSettings = Pick<PyvetOptions, "config" | "packs" | "trust">;

// The main thread loads the same packs first, and has given their warnings.
process.removeAllListeners("warning");

const settings: ThreadSettings = workerData;
let parts: Promise<Parts> | undefined;
let tools: ReturnType<typeof loadServedTools> | undefined;

export async function check(task: {
  code: string;
  profile?: Profile;
  options?: CheckOptions;
}): Promise<CheckResult> {
  parts ??= createParts(settings);
  return (await (await parts).validator(task.profile)).checkAsync(task.code, task.options);
}

export async function tool(task: {
  name: string;
  args: unknown;
  roots: ToolOptions["roots"];
}): Promise<WireAnswer | undefined> {
  tools ??= loadServedTools(settings.config);
  const found = (await tools).find(({ name }) => name === task.name);
  return found?.call(task.args, { roots: task.roots });
}

/** Ends the processes in which packs' code rules run. */
export default async function close(): Promise<void> {
  await (await parts)?.close();
}
