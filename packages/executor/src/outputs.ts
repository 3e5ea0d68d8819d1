import * as z from "zod";
import type { Artifact } from "./artifacts/index.js";

/** One thing that a run showed. */
export type Output =
  | { type: "stdout" | "stderr"; text: string }
  | {
      type: "display" | "result";
      /** Jupyter's MIME bundle: each form by its type. An image is base64. The code wrote it. */
      data: Record<string, unknown>;
      /** The name of the artifact that holds its chart or image. */
      artifact?: string;
    };

const maxNesting = 100;

/** Whether JSON is nested little enough for any recursive walk. */
export function isShallow(json: unknown, room = maxNesting): boolean {
  if (typeof json !== "object" || json === null) return true;
  return room > 0 && Object.values(json).every((item) => isShallow(item, room - 1));
}

/** A MIME bundle that has been through `JSON.parse`, less any form that makes no sense. */
export const bundleSchema: z.ZodType<Record<string, unknown>> = z
  .record(z.string(), z.unknown())
  .transform((forms) => Object.fromEntries(Object.entries(forms).flatMap(checkedForm)));

function checkedForm([type, form]: [string, unknown]): [string, unknown][] {
  if (!/^[\w.+-]{1,100}\/[\w.+-]{1,100}$/.test(type) || form === undefined) return [];
  if (typeof form === "string") return [[type, form]];
  if (!type.endsWith("json") || !isShallow(form)) return [];
  // `toJson` and `fromJson` would take this key for a tag, so such a form stays text.
  const text = JSON.stringify(form);
  return [[type, text.includes('"$type":') ? text : form]];
}

export const outputSchema: z.ZodType<Output> = z.union([
  z.object({ type: z.enum(["stdout", "stderr"]), text: z.string() }),
  z.object({
    type: z.enum(["display", "result"]),
    data: bundleSchema,
    artifact: z.string().optional(),
  }),
]);

/** How much of its artifacts a run's outputs repeat. One image can be shown any number of times. */
const maxRepeatedBytes = 20 * 2 ** 20;

/** The outputs, each with its artifact's content among its forms. */
export function withArtifacts(outputs: Output[], artifacts: readonly Artifact[]): Output[] {
  let room = maxRepeatedBytes;
  return mapLinked(outputs, artifacts, (data, { mimeType, bytes }) => {
    if (!bytes || bytes.length > room) return data;
    room -= bytes.length;
    return { ...data, ...bundleSchema.parse({ [mimeType]: formOf(mimeType, Buffer.from(bytes)) }) };
  });
}

/** The outputs without what `withArtifacts` puts back, for where artifacts travel apart. */
export function withoutArtifacts(outputs: Output[], artifacts: readonly Artifact[]): Output[] {
  return mapLinked(outputs, artifacts, (data, { mimeType }) => {
    const { [mimeType]: _repeated, ...rest } = data;
    return rest;
  });
}

function mapLinked(
  outputs: Output[],
  artifacts: readonly Artifact[],
  change: (data: Record<string, unknown>, artifact: Artifact) => Record<string, unknown>,
): Output[] {
  const byName = new Map(artifacts.map((artifact) => [artifact.name, artifact]));
  return outputs.map((output) => {
    const artifact = "data" in output && output.artifact && byName.get(output.artifact);
    return artifact ? { ...output, data: change(output.data, artifact) } : output;
  });
}

function formOf(mimeType: string, bytes: Buffer): unknown {
  if (mimeType === "image/svg+xml") return bytes.toString();
  if (!mimeType.endsWith("json")) return bytes.toString("base64");
  try {
    return JSON.parse(bytes.toString());
  } catch {
    return undefined;
  }
}
