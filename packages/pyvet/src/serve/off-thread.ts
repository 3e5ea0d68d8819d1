import type { Validator } from "@pyvet/core";
import type { ToolDefinition } from "@pyvet/tools";
import type { Piscina } from "piscina";
import type { Parts } from "../parts.js";
import type { ThreadSettings } from "./check-thread.js";

/** Less than this is checked sooner than a caller would notice, and need not wait behind more. */
const longSource = 16_384;

export interface OffThread {
  parts(parts: Parts): Parts;
  tool(tool: ToolDefinition): ToolDefinition;
  close(): Promise<void>;
}

/** Moves the checking of long source to a thread, which starts when it is first needed. */
export function offThread(workerData: ThreadSettings): OffThread {
  let pool: Promise<Piscina> | undefined;

  async function run<T>(name: "check" | "tool", task: object): Promise<T> {
    // Relative to dist/, where the build puts this code.
    const filename = new URL("./serve/check-thread.js", import.meta.url).href;
    pool ??= import("piscina").then(
      // The thread's event loop must turn between tasks, for the parser to free its trees.
      ({ Piscina }) =>
        new Piscina({ filename, workerData, minThreads: 1, maxThreads: 1, atomics: "disabled" }),
    );
    return (await pool).run(task, { name });
  }

  return {
    parts: (parts) => ({
      ...parts,
      async validator(profile) {
        const validator = await parts.validator(profile);
        const checkAsync: Validator["checkAsync"] = (code, options) =>
          typeof code === "string" && code.length > longSource
            ? run("check", { code, profile, options })
            : validator.checkAsync(code, options);
        return Object.create(validator, { checkAsync: { value: checkAsync } });
      },
    }),
    tool: (tool) => ({
      ...tool,
      call: (args, options) =>
        JSON.stringify(args ?? null).length > longSource
          ? run("tool", { name: tool.name, args, roots: options?.roots })
          : tool.call(args, options),
    }),
    async close() {
      await (await pool)?.run(null);
      await (await pool)?.destroy();
    },
  };
}
