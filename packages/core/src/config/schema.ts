import * as z from "zod";
import { ruleSettingsSchema } from "../pack/schema.js";
import { profiles } from "../pack/settings.js";
import { targetPattern } from "../rule/oldest-python.js";
import type { ConfigInput } from "./types.js";

const callerOnly: Record<string, string> = {
  trust: "--trust",
  python: "--python",
  interpreter: "--python",
  packages: "--with",
  with: "--with",
  isolation: "--isolation",
  sandbox: "--isolation",
  remote: "--remote",
  baseUrl: "--base-url",
};

/** A mapping with no unknown keys, in which a key left empty counts as absent. */
function section<Shape extends z.ZodRawShape>(shape: Shape) {
  const mapping = z.strictObject(shape, {
    error(issue) {
      const key = issue.code === "unrecognized_keys" ? (issue.keys[0] ?? "") : "";
      if (!Object.hasOwn(callerOnly, key)) return undefined;
      const reason = "since it may come with the code being checked";
      return `A config cannot set "${key}", ${reason}. Pass ${callerOnly[key]} instead.`;
    },
  });
  return z.preprocess((value) => {
    if (typeof value !== "object" || Array.isArray(value)) return value;
    const entries = Object.entries(value ?? {});
    return Object.fromEntries(entries.filter(([key, item]) => item !== null || !(key in shape)));
  }, mapping);
}

const names = z.array(z.string().regex(/[^\s!/\\]/, "Expected a name or a glob, found none."));
const packs = names.optional().describe("Folders or npm packages, added to the profile's packs.");
const rules = ruleSettingsSchema.optional();

const versionAdvice = 'Expected a version of Python from 3.9 on, such as "3.12".';
const version = z.string().regex(targetPattern, versionAdvice) as z.ZodType<`3.${number}`, string>;
// YAML reads an unquoted 3.10 as the number 3.1, and 3.20 as 3.2.
const unquotedVersion = z
  .number()
  .transform((number) => String(number).replace(/^3\.[12]$/, "$&0"))
  .pipe(version);

export const configSchema: z.ZodType<ConfigInput> = section({
  version: z.literal(1).optional(),
  profile: z.enum(profiles).optional().describe("The profile of `pyvet check`."),
  targetVersion: z
    .union([version, unquotedVersion], versionAdvice)
    .optional()
    .describe("The version of Python that the code is written for."),
  exclude: names.optional().describe("Globs of files that are not checked."),
  toolSettings: z
    .boolean()
    .optional()
    .describe("With false, the configs of ruff, isort and other tools are not read."),
  packs,
  rules,
  overrides: z
    .array(z.strictObject({ files: names.min(1), rules: ruleSettingsSchema }))
    .optional()
    .describe("Settings for the files that match. Later ones win."),
  analysis: section({ packs, rules })
    .optional()
    .describe("The analysis and notebook profiles, which check code before it runs."),
  executor: section({
    timeout: z.number().positive().max(86_400).optional().describe("Seconds."),
    memory: z.int().positive().optional().describe("MiB above the loaded data."),
  }).optional(),
});
