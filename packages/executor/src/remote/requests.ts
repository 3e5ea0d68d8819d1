import * as z from "zod";
import { tableFormats } from "../data/data.js";
import { isPythonName } from "../python/names.js";
import { defaultLimits } from "../runs/limits.js";

export const hashSchema = z.string().regex(/^[0-9a-f]{64}$/, "must be a SHA-256 in hex");

const isName = (name: string): boolean =>
  /^[^/\0]+$/.test(name) && name !== "." && name !== ".." && Buffer.byteLength(name) <= 255;

/** A path with forward slashes that cannot leave the folder that it is joined to. */
export const innerPathSchema = z
  .string()
  .max(1024)
  .refine((path) => path.split("/").every(isName), "must be a relative path without `..`");

const upload = z.strictObject({
  hash: hashSchema,
  name: z.string().refine(isName, "must be a file's name, without a folder"),
});

const place = z.union([
  upload,
  z.strictObject({
    folder: z.int().nonnegative().describe("A position in `folders`."),
    path: innerPathSchema.optional(),
  }),
]);

const tableOptions = z
  .strictObject({
    format: z.enum(tableFormats),
    sheet: z.union([z.string(), z.int()]),
    separator: z.string(),
    headerRow: z.int(),
    encoding: z.string(),
    dayFirst: z.boolean(),
    decimal: z.enum([".", ","]),
    quotes: z.enum(["doubled", "backslash", "literal"]),
    totals: z.enum(["drop", "keep"]),
    units: z.enum(["drop", "keep"]),
    missing: z.array(z.string()).readonly(),
  })
  .partial();

const input = z.union([
  z.strictObject({ file: upload, options: tableOptions.optional() }),
  z.strictObject({ json: z.string().describe("The text of `{ rows }` or `{ value }`.") }),
  z.strictObject({ stored: hashSchema.describe("The same text, as an upload.") }),
]);

const limit = z.number().positive().optional();
const limits = z.strictObject(
  Object.fromEntries(Object.keys(defaultLimits).map((name) => [name, limit])) as Record<
    keyof typeof defaultLimits,
    typeof limit
  >,
);

const inputs = z.strictObject({
  data: z.record(z.string(), input).optional(),
  files: z.array(upload).max(1000).optional(),
  folders: z.array(hashSchema).max(8).optional().describe("Uploads that each hold a folder."),
  grants: z
    .strictObject({
      pythonPath: z.array(place).max(100),
      mirror: place,
      writableMirror: z.boolean(),
      copy: z.array(place).max(100),
      env: z.record(z.string(), z.string()),
    })
    .partial()
    .optional(),
  limits: limits.optional(),
});

const pythonName = z.string().refine(isPythonName, "must be a name that Python can spell");
const binding = z.strictObject({
  pythonName,
  description: z.string(),
  parameters: z
    .array(z.strictObject({ key: z.string(), pythonName, required: z.boolean() }))
    .max(1000),
});

const cell = z.strictObject({
  code: z.string(),
  functions: z
    .array(binding)
    .max(10_000)
    .optional()
    .describe("The client's host functions. It answers each line of the type `call`."),
  seed: z.int().nonnegative().optional(),
  doubts: z.boolean().optional().describe("False turns the server's watchers off."),
  watchers: hashSchema
    .optional()
    .describe(
      "An upload with the client's own watchers, as JSON. Only pyvet's container takes it.",
    ),
  limits: limits.optional(),
  stdout: z.boolean().optional().describe("Whether to send stdout as it is printed."),
  events: z.boolean().optional().describe("Whether to send what the code emits."),
});

export const runProfiles = z.enum(["analysis", "notebook"]);
const profile = runProfiles
  .optional()
  .describe("Default: the server's, which is also the loosest.");

const dottedNames = z.array(z.string().max(200)).max(1000).optional();

/** The bodies of the routes under `/v1/executor`. None has a place for a path on the server. */
export const requests = {
  run: inputs.extend({ ...cell.shape, atLeast: limits.optional(), profile }),
  describe: inputs,
  inspect: z.strictObject({ modules: dottedNames, attributes: dottedNames }),
  open: inputs.extend({
    kind: z.enum(["load", "session"]),
    profile,
    restore: hashSchema.optional().describe("A saved session that was sent to /v1/executor/saves."),
  }),
  add: inputs.pick({ data: true, files: true }),
  readFile: z.strictObject({ name: z.string().max(4096) }),
  cell,
  variables: z.strictObject({ brief: z.boolean().optional() }),
};

/** A file in the server's store, and what the code calls it. */
export type Upload = z.infer<typeof upload>;
/** An uploaded file, or something in an uploaded folder. */
export type Place = z.infer<typeof place>;
/** The data, files, grants and limits of a call. */
export type Inputs = z.infer<typeof inputs>;
