import * as z from "zod";

/** A list of `Skipped`, from a sandbox or a server. */
export const skippedSchema = z.array(z.object({ name: z.string(), reason: z.string() }));
