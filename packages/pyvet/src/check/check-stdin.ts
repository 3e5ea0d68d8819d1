import { dirname, resolve } from "node:path";
import type { Validator } from "@pyvet/core";
import {
  byteLimit,
  checkSource,
  createFactFinder,
  createUseFinder,
  displayPath,
} from "@pyvet/core/internal";
import { readStdin } from "../read-stdin.js";
import { type Plan, unifiedDiff } from "./file-checker.js";
import { openProjectOf } from "./opened-project.js";
import { type Outcome, outcomeOf } from "./outcome.js";

/** Checks standard input, as if it were the file `name` if one is given. `code` is its fixed form. */
export async function checkStdin(
  validator: Validator,
  plan: Plan,
  name: string | undefined,
): Promise<Outcome & { code?: Buffer }> {
  const file = name ? displayPath(resolve(name)) : "<stdin>";
  const { root } = plan.validator.config;
  const facts = name ? createFactFinder(root, plan.validator.config)(dirname(resolve(name))) : {};
  const bytes = await readStdin(byteLimit(file));
  // An editor would replace its buffer with whatever part had been read.
  if (plan.fix && bytes.length > byteLimit(file))
    throw new Error("The input is too large to fix. Split it.");

  const context = { ...facts, ...plan.context };
  const { output, findings, fixed } = await checkSource(validator, bytes, {
    file,
    context,
    project: name ? (await openProjectOf(plan)).files : undefined,
    fix: plan.fix,
    outsideUses: name ? () => createUseFinder(root)(resolve(name)) : undefined,
  });
  const result = outcomeOf(findings, fixed, plan.forms);
  if (plan.diff) return { ...result, diff: output && (await unifiedDiff(file, bytes, output)) };
  return { ...result, code: plan.fix && (output ?? bytes) };
}
