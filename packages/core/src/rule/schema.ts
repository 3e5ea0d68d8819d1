import { pythonVersions } from "@pyvet/analyzer/model";
import * as z from "zod";
import { memberPath, memberPathAdvice } from "./member-path.js";

const texts = z.array(z.string());

/** A pack's name or a rule's id. */
export const nameSchema = z
  .string()
  .regex(/^\w[\w.-]*$/, { error: 'Use only letters, digits, "-", "_" and ".".' });

const plainOption = z.union([z.string(), z.boolean(), z.number(), texts]);
const optionValue = z.union([...plainOption.options, z.record(z.string(), z.string())]);

export const optionsSchema = z.record(z.string(), optionValue);

export const optionDeclarationsSchema = z
  .record(
    z.string(),
    z.union([
      ...plainOption.options,
      z.strictObject({
        default: optionValue,
        description: z.string().optional(),
        choices: texts.optional(),
      }),
    ]),
  )
  .describe("Settings that users can change. Each has the type of its default.");

const context = z.strictObject({
  pythonVersion: z
    .enum(pythonVersions, { error: 'Use a quoted version, "3.9" to "3.15".' })
    .optional(),
  variables: z
    .record(
      z.string(),
      z.strictObject({
        kind: z.enum(["table", "series", "value"]),
        type: z.string().optional(),
        indexNames: texts.optional(),
        columns: z
          .array(
            z.strictObject({
              name: z.string(),
              dtype: z.string().optional(),
              values: texts.optional(),
              sample: texts.optional(),
              nulls: z.int().optional(),
            }),
          )
          .optional(),
      }),
    )
    .optional(),
  prebound: z.record(z.string(), z.string()).optional(),
  files: texts.optional(),
  modules: texts.optional(),
  members: z.record(z.string(), texts).optional(),
  returns: z.record(z.string(), texts).optional(),
  versions: z.record(z.string(), z.string()).optional(),
  firstParty: texts.optional(),
  package: z.string().optional(),
  oldestPython: z.string().optional(),
  builtins: texts.optional(),
  isTest: z.boolean().optional(),
  isPublished: z.boolean().optional(),
  takenNames: texts.optional(),
  readsAnnotations: z.boolean().optional(),
  folderHasInit: z.boolean().optional(),
  parentHasInit: z.boolean().optional(),
  cell: z.boolean().optional(),
  reaches: z.array(z.enum(["network", "programs"])).optional(),
  sourceKind: z.enum(["module", "notebook", "stub"]).optional(),
});

const examples = z.array(
  z.union([
    z.string(),
    z.strictObject({
      code: z.string(),
      options: optionsSchema.optional(),
      context: context.optional(),
      file: z.string().optional(),
      files: z
        .record(z.string(), z.string())
        .optional()
        .describe("The other files of its project."),
      fixed: z.string().optional().describe("The whole code after the rule's fixes."),
      message: z.string().optional().describe("Text that a message or its help contains."),
      lines: z.array(z.int()).optional().describe("The line of each diagnostic."),
    }),
  ]),
);

const globs = z.array(z.string().min(1));

export const factsSchema = z.record(z.string(), z.json());
export const fixSafetySchema = z.enum(["safe", "unsafe"]);

export const membersSchema = z
  .array(z.string().regex(memberPath, { error: memberPathAdvice }))
  .describe("Modules and classes whose names are read from the interpreter, before the check.");

const prompt = z
  .union([
    z.string(),
    z.literal(false),
    z.strictObject({
      text: z.string(),
      option: optionsSchema.optional().describe("Values that options must have."),
    }),
  ])
  .describe("What a model is told before it writes code, or false for nothing.");

/** The keys that YAML rules and code rules share. */
export const metadataSchema = z.strictObject({
  id: nameSchema.describe("The rule's name within its pack."),
  severity: z.enum(["error", "warning", "info", "off"]),
  message: z.string().describe("What is wrong."),
  note: z.string().optional().describe("What to do about it."),
  description: z.string().optional().describe("One line for lists of rules."),
  url: z.string().optional(),
  metadata: factsSchema.optional(),
  codes: z
    .strictObject({ ruff: texts.optional(), bandit: texts.optional(), pylint: texts.optional() })
    .optional()
    .describe("What other tools call this rule, so that their comments silence it."),
  files: globs.optional().describe("Check only files that match these globs."),
  ignores: globs.optional().describe("Skip files that match these globs."),
  inTests: z
    .enum(["error", "warning", "info", "off"])
    .optional()
    .describe("The severity in a test suite's files."),
  options: optionDeclarationsSchema.optional(),
  fixSafety: fixSafetySchema.optional().describe("Only safe fixes are applied by default."),
  prompt: prompt.optional(),
  cells: z.boolean().optional().describe("With false, the rule skips the cells of a session."),
  doubt: z
    .union([z.boolean(), texts])
    .optional()
    .describe("Its warnings are doubts. A list names the watchers that find the same slip."),
  members: membersSchema.optional(),
  tests: z.strictObject({ valid: examples.optional(), invalid: examples.optional() }).optional(),
});
