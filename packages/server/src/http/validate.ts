import { nearestName } from "@pyvet/core";
import type { FastifySchemaCompiler } from "fastify";
import { z } from "zod";
import { invalid } from "./http-error.js";

const shownIssues = 3;

/** Checks each part of a request against its route's zod schema. */
export const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart }) =>
  (given) => {
    const { data, error } = schema.safeParse(given, { error: explain });
    if (!error) return { value: data };
    return { error: invalid(describeIssues(error, `The ${httpPart}`)) };
  };

/** The first few faults, each after the place that has it. */
export function describeIssues({ issues }: z.ZodError, whole: string): string {
  const described = issues.slice(0, shownIssues).map(({ path, message }) => {
    const place = z.core.toDotPath(path).slice(0, 200) || whole;
    return `${place}: ${message.replace(/[^.?]$/, "$&.")}`;
  });
  return described.join(" ");
}

export const explain: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === "invalid_type" && issue.input === undefined) return "It is missing";
  if (issue.code === "invalid_key") return issue.issues[0]?.message;
  if (issue.code !== "unrecognized_keys" || !(issue.inst instanceof z.ZodObject)) return undefined;
  const known = Object.keys(issue.inst.shape);
  const key = String(issue.keys[0]).slice(0, 100);
  const nearest = nearestName(key, known);
  const advice = nearest ? `Did you mean "${nearest}"?` : `Use ${known.join(", ") || "none"}.`;
  return `${JSON.stringify(key)} is not a key that a request may set. ${advice}`;
};
