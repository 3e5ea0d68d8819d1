import * as z from "zod";
import type { Strictness } from "../matcher/types.js";
import { metadataSchema, optionsSchema } from "../rule/schema.js";
import type { Options } from "../rule/types.js";

/** A matcher as it is written. Only a relation has `stopBy` and `field`. */
export interface MatcherSource {
  pattern?: string | { context: string; selector?: string; strictness?: Strictness };
  kind?: string;
  regex?: string;
  nthChild?:
    | number
    | string
    | { position: number | string; ofRule?: MatcherSource; reverse?: boolean };
  resolves?: string | string[];
  option?: Options;
  all?: MatcherSource[];
  any?: MatcherSource[];
  not?: MatcherSource;
  matches?: string;
  inside?: MatcherSource;
  has?: MatcherSource;
  precedes?: MatcherSource;
  follows?: MatcherSource;
  argument?: MatcherSource & { keyword?: string | string[]; position?: number };
  value?: MatcherSource;
  madeFrom?: MatcherSource;
  textBefore?: string;
  called?: boolean;
  defined?: boolean;
  published?: boolean;
  stopBy?: "neighbor" | "end" | MatcherSource;
  field?: string;
}

function refused(key: string, advice: string) {
  return z.never({ error: `pyvet does not support ast-grep's "${key}". ${advice}` }).optional();
}

const useCode = "Remove it, or write the rule with defineRule.";
const position = z.union([z.int().min(1), z.string()]);
const matcher: z.ZodType<MatcherSource> = z.lazy(() => matcherKeys).meta({ id: "Matcher" });
const relation: z.ZodType<MatcherSource> = z.lazy(() => relationKeys).meta({ id: "Relation" });
const argument: z.ZodType<NonNullable<MatcherSource["argument"]>> = z
  .lazy(() => argumentKeys)
  .meta({ id: "Argument" });

const matcherKeys = z.strictObject({
  pattern: z
    .union([
      z.string(),
      z.strictObject({
        context: z.string(),
        selector: z.string().optional(),
        strictness: z.enum(["cst", "smart", "ast", "relaxed", "signature", "template"]).optional(),
      }),
    ])
    .optional()
    .describe("Python code, in which $A is one node and $$$ARGS any number."),
  kind: z.string().optional().describe("A node kind of tree-sitter-python."),
  regex: z.string().optional().describe("A regular expression to find in the node's text."),
  nthChild: z
    .union([
      ...position.options,
      z.strictObject({ position, ofRule: matcher.optional(), reverse: z.boolean().optional() }),
    ])
    .optional(),
  resolves: z
    .union([z.string(), z.array(z.string())])
    .optional()
    .describe("Qualified names that the node may stand for."),
  option: optionsSchema.optional().describe("Values that options must have."),
  all: z.array(matcher).optional(),
  any: z.array(matcher).optional(),
  not: matcher.optional(),
  matches: z.string().optional().describe("The name of a util."),
  inside: relation.optional(),
  has: relation.optional(),
  precedes: relation.optional(),
  follows: relation.optional(),
  argument: argument.optional().describe("What a call passes for a parameter."),
  value: matcher.optional().describe("An expression that the node may evaluate to."),
  madeFrom: matcher.optional().describe("A part of the node's value, anywhere in its file."),
  textBefore: z
    .string()
    .optional()
    .describe("A regular expression to find before the gap that the node fills in a text."),
  called: z
    .boolean()
    .optional()
    .describe("Whether the project calls the function that the node defines."),
  defined: z
    .boolean()
    .optional()
    .describe("Whether the node may stand for a function or a class that the project defines."),
  published: z
    .boolean()
    .optional()
    .describe("Whether the checked file belongs to a published package."),
  range: refused("range", useCode),
});

const relationKeys = matcherKeys.extend({
  stopBy: z.union([z.enum(["neighbor", "end"]), matcher]).optional(),
  field: z.string().optional(),
});

const argumentKeys = matcherKeys.extend({
  keyword: z.union([z.string(), z.array(z.string())]).optional(),
  position: z.int().min(0).optional().describe("Counted from 0."),
});

/** Named matchers, for `matches`. */
export const utilsSchema = z.record(z.string(), matcher);

const matchers = z.array(matcher);
const flow = z
  .strictObject({
    sources: matchers.optional().describe("Where the values come from."),
    unknown: z
      .boolean()
      .optional()
      .describe("Whether all that is not shown to be constant is a source."),
    sanitizers: matchers.optional().describe("Expressions whose value is safe."),
    guards: matchers.optional().describe("Conditions that show $CHECKED to be safe."),
    sinks: matchers.min(1).describe("Where they must not arrive: at $SINK, else the whole match."),
    maxSteps: z
      .int()
      .min(2)
      .max(40)
      .optional()
      .describe("A value whose trace has more steps is left to the next flow."),
    doubtful: z
      .enum(["error", "warning", "info"])
      .optional()
      .describe(
        "The severity for a trace that rests on a guess or passes maxSteps, if no later flow reports it.",
      ),
    severity: z.enum(["error", "warning", "info"]).optional(),
    message: z.string().optional(),
    note: z.string().optional(),
  })
  .meta({ id: "Flow" });

export type FlowSource = z.infer<typeof flow>;

/** One file in a pack's `rules` folder. */
export const yamlRuleSchema = metadataSchema
  .extend({
    language: z
      .string()
      .regex(/^[Pp][Yy]([Tt][Hh][Oo][Nn])?$/, { error: 'pyvet checks only Python. Use "python".' })
      .optional(),
    severity: z.enum(["error", "warning", "info", "hint", "off"]).optional(),
    message: metadataSchema.shape.message.optional(),
    rule: matcher.optional(),
    taint: z
      .union([flow, z.array(flow).min(1)])
      .optional()
      .describe("In place of rule: values to follow from sources to sinks."),
    constraints: z.record(z.string(), matcher).optional(),
    utils: utilsSchema.optional(),
    fix: z
      .union([
        z.string(),
        z.strictObject({
          template: z.string(),
          title: refused("title", "Remove it."),
          expandStart: refused("expandStart", useCode),
          expandEnd: refused("expandEnd", useCode),
        }),
      ])
      .optional()
      .describe("What replaces the match."),
    imports: z
      .array(z.string())
      .optional()
      .describe("What the fix needs imported: datetime.timezone, or import numpy as np."),
    transform: refused("transform", useCode),
    rewriters: refused("rewriters", useCode),
    labels: refused("labels", "Say it in the message or the note."),
  })
  .meta({ title: "pyvet rule" });

export type YamlRuleSource = z.infer<typeof yamlRuleSchema>;
