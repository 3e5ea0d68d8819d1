import * as z from "zod";
import type { Doubt } from "./run-result.js";

export const doubtSchema: z.ZodType<Doubt> = z.object({
  rule: z.string(),
  line: z.int().positive(),
  message: z.string(),
  help: z.string(),
  plain: z.string().optional(),
});
