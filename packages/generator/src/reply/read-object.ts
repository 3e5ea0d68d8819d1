import { type ZodType, z } from "zod";
import type { Reading } from "../model/types.js";
import { splitBlocks } from "./fences.js";

/** Finds JSON that fits the schema: the whole reply, a fenced block, or an object amid prose. */
export async function readObject<T>(text: string, schema: ZodType<T>): Promise<Reading<T>> {
  const amidProse = text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1);
  const candidates = [text, ...splitBlocks(text).blocks.map(({ body }) => body), amidProse];
  let message: string | undefined;
  for (const json of candidates.flatMap(parsed)) {
    const fit = await schema.safeParseAsync(json);
    if (fit.success) return { value: fit.data };
    message ??= `The JSON does not fit the schema:\n${z.prettifyError(fit.error).slice(0, 1500)}\n`;
  }
  return { reason: "malformed", message: message ?? "The reply is not valid JSON." };
}

function parsed(text: string): unknown[] {
  try {
    return [JSON.parse(text)];
  } catch {
    return [];
  }
}
