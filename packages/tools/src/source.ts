import { createValidator, type PythonModule, type PythonVersion } from "@pyvet/core";
import adk from "@pyvet/rules-adk";
import antiPatterns from "@pyvet/rules-anti-patterns";
import importOrder from "@pyvet/rules-import-order";
import typing from "@pyvet/rules-typing";
import type { SourceOptions } from "./options.js";
import { ToolError } from "./tool-error.js";

const maxBytes = 10 * 2 ** 20;

/** Made while the package loads, so that every tool on source is synchronous. */
export const validator = await createValidator({
  packs: [adk, antiPatterns, importOrder, typing],
  profile: "adk-tool",
  rules: { adk: { options: { tools: "public" } }, "anti-patterns/unused-definition": "on" },
  cache: false,
});

/** The model of any source within the size limit, valid or not. */
export function analyze(code: string, { pythonVersion }: SourceOptions = {}): PythonModule {
  if (Buffer.byteLength(code) > maxBytes)
    throw new ToolError("The source is past 10 MB. Split it.");
  return validator.analyze(code, { pythonVersion: pythonVersion as PythonVersion });
}
