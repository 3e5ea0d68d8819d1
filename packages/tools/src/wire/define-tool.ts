import { z } from "zod";
import type { ToolOptions } from "../options.js";
import { ToolError } from "../tool-error.js";
import type { StringsSchema, ToolDefinition, ToolGroup } from "./types.js";

interface ToolSpec<Argument extends string> {
  readonly name: string;
  readonly description: string;
  /** Each argument's description. */
  readonly input: Record<Argument, string>;
  /** Each field's description, or that of a bare string. */
  readonly output: Record<string, string> | string;
  run(args: Record<Argument, string>, options: ToolOptions): object | string;
}

/** Gives a typed function its wire face. */
export function defineTool<Argument extends string>(
  group: ToolGroup,
  { name, description, input, output, run }: ToolSpec<Argument>,
): ToolDefinition {
  const inputSchema = stringsSchema(input);
  return {
    name,
    group,
    description,
    inputSchema,
    outputSchema: typeof output === "string" ? z.string().describe(output) : stringsSchema(output),
    async call(args, options = {}) {
      options.signal?.throwIfAborted();
      const parsed = inputSchema.safeParse(args);
      if (!parsed.success) return { error: explainArguments(name, Object.keys(input), args) };
      try {
        const answer = await run(parsed.data as Record<Argument, string>, options);
        return typeof answer === "string" ? answer : toStrings(answer);
      } catch (error) {
        if (error instanceof ToolError) return { error: error.message };
        throw error;
      }
    },
  };
}

function stringsSchema(fields: Record<string, string>): StringsSchema {
  const entries = Object.entries(fields).map(([key, text]) => [key, z.string().describe(text)]);
  return z.object(Object.fromEntries(entries));
}

function explainArguments(tool: string, names: readonly string[], args: unknown): string {
  const given: Record<string, unknown> = { ...(args instanceof Object ? args : {}) };
  const faults = names
    .filter((name) => typeof given[name] !== "string")
    .map((name) => `"${name}" is ${given[name] === undefined ? "missing" : "not a string"}`);
  const shape = names.map((name) => `"${name}": "..."`).join(", ");
  return `The argument ${faults.join(", and ")}. Call ${tool} with {${shape}}.`;
}

function toStrings(answer: object): Record<string, string> {
  return Object.fromEntries(
    Object.entries(answer).map(([key, value]) => [snakeCase(key), toText(key, value)]),
  );
}

function toText(key: string, value: unknown): string {
  if (typeof value === "number" && key.endsWith("Percentage")) return value.toFixed(1);
  return typeof value === "object" ? JSON.stringify(snakeKeys(value)) : String(value);
}

/** Keys are always field names, never the user's text, so all of them may be renamed. */
function snakeKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(snakeKeys);
  if (typeof value !== "object" || value === null) return value;
  const renamed: Record<string, unknown> = {};
  for (const [key, item] of Object.entries(value)) renamed[snakeCase(key)] = snakeKeys(item);
  return renamed;
}

function snakeCase(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
