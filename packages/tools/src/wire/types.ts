import type { z } from "zod";
import type { ToolOptions } from "../options.js";

/** The groups of tools, in the order in which they are listed. */
export const toolGroups = ["validation", "parsing", "formatting", "analysis", "utility"] as const;

/** A group of tools that can be given to an agent on its own. */
export type ToolGroup = (typeof toolGroups)[number];

/** An object of required strings, each described for a model. */
export type StringsSchema = z.ZodObject<Record<string, z.ZodString>>;

/** A refusal. No other answer has the key `error`. */
export type WireError = { error: string };

/** An object of strings, a bare string, or a refusal. */
export type WireAnswer = Record<string, string> | string | WireError;

/** One tool, as a framework needs it. */
export interface ToolDefinition {
  /** In snake_case: `validate_python_syntax`. */
  readonly name: string;
  readonly group: ToolGroup;
  /** Written for a model. */
  readonly description: string;
  readonly inputSchema: StringsSchema;
  /** The answer of a call that is not refused. Three tools answer with a bare string. */
  readonly outputSchema: StringsSchema | z.ZodString;
  /** Checks the arguments itself. Bad input gives `{ error }`; an aborted call rejects. */
  call(args: unknown, options?: ToolOptions): Promise<WireAnswer>;
}

/** Whether a call was refused. */
export function isWireError(answer: WireAnswer): answer is WireError {
  return typeof answer !== "string" && "error" in answer;
}
