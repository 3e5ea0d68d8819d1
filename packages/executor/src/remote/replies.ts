import * as z from "zod";
import { chartSchema } from "../artifacts/figure.js";
import { doubtSchema } from "../doubt.js";
import { outputSchema } from "../outputs.js";
import { skippedSchema } from "../sessions/skipped.js";
import { valueSchema } from "../values/schema.js";
import { hashSchema, innerPathSchema } from "./requests.js";

const count = z.int().nonnegative();
const span = { line: count, column: count, endLine: count, endColumn: count };

const failureSchema = z.union([
  z.object({ dataError: z.looseObject({ input: z.string().optional() }) }),
  z.object({ code: z.string(), message: z.string() }),
]);

/** The facts of a DataError, or those of an ExecutorError. */
export type Failure = z.infer<typeof failureSchema>;

/** Where the server put each of a call's folders. */
const folders = z.array(z.string().min(1));

export const lineSchema = z.discriminatedUnion("type", [
  // The positions let a client pass over what a second worker repeats.
  z.object({
    type: z.literal("output"),
    stdoutAt: count,
    stdout: z.string(),
    eventsAt: count,
    events: z.array(z.unknown()),
    folders,
  }),
  // The next piece of a file, or of a saved session.
  z.object({ type: z.literal("bytes"), base64: z.string() }),
  // `at` is a place in the request's `functions`, and `json` has the arguments as pairs.
  z.object({ type: z.literal("call"), id: z.uuid(), at: count, json: z.string() }),
  z.object({ type: z.literal("missing"), hashes: z.array(hashSchema) }),
  z.object({ type: z.literal("failed"), failure: failureSchema }),
  z.object({ type: z.literal("done"), value: z.unknown() }),
]);

/** A line of a reply. Any but `call`, `output` and `bytes` is the last. Empty lines keep the connection open. */
export type Line = z.infer<typeof lineSchema>;

export const openedSchema = z.object({ id: z.uuid(), skipped: skippedSchema.default([]) });

/** A new workspace, and what did not come back if it is a restored session. */
export type Opened = z.infer<typeof openedSchema>;

/** Its group is the hash of the content. */
export const artifactUrl: RegExp = /^\/v1\/artifacts\/([0-9a-f]{64})\//;

/** A RunResult as JSON, with its artifacts in the store and with every event that was asked for. */
export const runReplySchema = z.object({
  success: z.boolean(),
  result: valueSchema,
  stdout: z.string(),
  stderr: z.string(),
  outputs: z.array(outputSchema),
  warnings: z.array(z.string()),
  truncated: z.boolean(),
  artifacts: z.array(
    z.object({
      name: innerPathSchema,
      mimeType: z.string(),
      // One that the store had no room for has its bytes here, or none.
      url: z.string().regex(artifactUrl).optional(),
      bytes: valueSchema.pipe(z.instanceof(Uint8Array)).optional(),
      chart: chartSchema.optional(),
    }),
  ),
  diagnostics: z.array(
    z.object({
      file: z.string(),
      rule: z.string(),
      severity: z.enum(["error", "warning", "info"]),
      message: z.string(),
      help: z.string().optional(),
      ...span,
      fixable: z.boolean(),
      fixSafety: z.enum(["safe", "unsafe"]).optional(),
      trace: z.array(z.object({ ...span, file: z.string(), message: z.string() })).optional(),
      edits: z.array(z.object({ ...span, text: z.string() })).optional(),
      data: z.record(z.string(), z.json()).optional(),
    }),
  ),
  // An older server sends none.
  doubts: z.array(doubtSchema).default([]),
  error: z
    .object({
      // A newer server may know more stages and kinds.
      stage: z.string(),
      kind: z.string(),
      type: z.string().optional(),
      message: z.string(),
      line: z.int().optional(),
      traceback: z.string().optional(),
    })
    .nullable(),
  durationMs: z.number(),
  isolation: z.array(z.string()),
  notRestored: skippedSchema.optional(),
  events: z.array(z.unknown()),
  folders,
});

export type RunReply = z.infer<typeof runReplySchema>;
