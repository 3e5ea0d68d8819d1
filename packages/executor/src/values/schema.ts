import * as z from "zod";
import { fromJson } from "./from-json.js";
import type { Value } from "./value.js";

/** A value in its JSON form, inside a larger reply. */
export const valueSchema: z.ZodType<Value> = z.unknown().transform((json, context) => {
  try {
    return fromJson(json);
  } catch (error) {
    context.addIssue((error as Error).message);
    return z.NEVER;
  }
});
