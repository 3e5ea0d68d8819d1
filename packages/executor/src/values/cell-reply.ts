import * as z from "zod";
import { figureSchema } from "../artifacts/figure.js";
import { displaySchema } from "../runs/shown.js";
import { watchedSchema } from "../watchers.js";
import { valueSchema } from "./schema.js";

const cellReplySchema = z.object({
  result: valueSchema,
  /** The output of the result. "table" leaves it to the host. */
  shown: z.union([z.null(), z.literal("table"), displaySchema]).default(null),
  leftOpen: z.array(displaySchema).max(100).default([]),
  error: z
    .object({
      kind: z.enum(["syntax", "runtime", "memory", "limit"]),
      type: z.string().optional(),
      message: z.string(),
      line: z.int().positive().optional(),
      traceback: z.string().optional(),
    })
    .nullable(),
  warnings: z.array(z.string()).max(100),
  figures: z.array(figureSchema).max(100),
  watched: watchedSchema,
});

export type CellReply = z.infer<typeof cellReplySchema>;

/** Checks what `run_cell` sent, which the code may have forged. Throws if it is malformed. */
export function parseCellReply(json: unknown): CellReply {
  return cellReplySchema.parse(json);
}

/** The longest honest reply: the result with non-ASCII text escaped, figures in base64, charts and outputs. */
export function maxReplyBytes(limits: { maxResultBytes: number; maxFileBytes: number }): number {
  return 3 * limits.maxResultBytes + Math.ceil((limits.maxFileBytes * 4) / 3) + 24 * 2 ** 20;
}
