import type { z } from "zod";
import { cutList, cutText } from "./cut.js";
import { isRefusal } from "./refusal.js";
import type { CallContext, Reply, Tool } from "./types.js";

interface ToolSpec<Input extends z.ZodObject> extends Omit<Tool, "call"> {
  readonly inputSchema: Input;
  run(args: z.output<Input>, context: CallContext): Promise<Reply>;
}

/** Makes a tool that answers malformed arguments and refusals, in place of throwing. */
export function defineTool<Input extends z.ZodObject>({ run, ...tool }: ToolSpec<Input>): Tool {
  return {
    ...tool,
    async call(args, context = {}) {
      const parsed = tool.inputSchema.safeParse(withoutNulls(args));
      if (!parsed.success) return refuse(explain(tool, parsed.error));
      try {
        return await run(parsed.data, context);
      } catch (error) {
        if (isRefusal(error)) return refuse(error.message);
        throw error;
      }
    },
  };
}

/** The tool with one more argument, which changes the context of its call. */
export function addArgument<Schema extends z.ZodType>(
  tool: Tool,
  [key, schema]: [string, Schema],
  apply: (value: z.output<Schema>, context: CallContext) => CallContext | Promise<CallContext>,
): Tool {
  return defineTool({
    ...tool,
    inputSchema: tool.inputSchema.extend({ [key]: schema }),
    run: async ({ [key]: value, ...args }, context) =>
      tool.call(args, { ...context, ...(await apply(value as z.output<Schema>, context)) }),
  });
}

/** Models write null for an optional argument that they do not need. */
function withoutNulls(args: unknown): unknown {
  if (typeof args !== "object" || Array.isArray(args)) return args ?? {};
  return Object.fromEntries(Object.entries(args ?? {}).filter(([, value]) => value !== null));
}

function explain({ name, inputSchema }: Omit<Tool, "call">, error: z.ZodError): string {
  const faults = error.issues.map(({ path, message }) =>
    path.length > 0 ? `"${path.join(".")}": ${message}` : message,
  );
  const names = Object.entries(inputSchema.shape).map(
    ([key, schema]) => `"${key}"${schema.safeParse(undefined).success ? " (optional)" : ""}`,
  );
  const wrong = cutText(cutList(faults, 5).join(". "), 600);
  return `${wrong}. Call ${name} with an object that has ${names.join(", ") || "no keys"}.`;
}

function refuse(error: string): Reply {
  return { answer: { error }, failed: true };
}
