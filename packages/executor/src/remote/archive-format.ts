import * as z from "zod";
import { innerPathSchema } from "./requests.js";

export const maxFolderEntries = 10_000;
export const maxFolderBytes: number = 32 * 2 ** 20;
/** Room for the files in base64, and for their names. */
export const maxArchiveBytes: number = 2 * maxFolderBytes;

/** A folder as one upload. Each folder comes before what it holds. There are no links or modes. */
export const archiveSchema = z.strictObject({
  version: z.literal(1),
  entries: z
    .array(z.strictObject({ path: innerPathSchema, base64: z.string().optional() }))
    .max(maxFolderEntries),
});

/** An entry without `base64` is a folder. */
export type Archive = z.infer<typeof archiveSchema>;
