import { dirname } from "node:path";
import type { CheckContext, Validator } from "@pyvet/core";
import {
  checkSource,
  createUseFinder,
  displayPath,
  readBytes,
  replaceFile,
  type SourceOptions,
} from "@pyvet/core/internal";
import type { OpenedProject } from "./opened-project.js";
import { type Forms, type Outcome, outcomeOf } from "./outcome.js";
import type { ProfileOptions } from "./profile-validator.js";
import { hash } from "./result-cache.js";

/** How every file of one command is to be checked. It is plain data, for worker threads. */
export interface Plan {
  readonly validator: ProfileOptions;
  /** Facts that hold for every file. */
  readonly context: CheckContext;
  readonly fix: SourceOptions["fix"];
  /** Whether fixes become a diff, and no file is written. */
  readonly diff: boolean;
  /** Whether outcomes are to be cached. */
  readonly cache: boolean;
  /** Whether to cache what other files import and contain, which serves a single file's check too. */
  readonly cachesScans: boolean;
  readonly forms: Forms;
}

/** Returns the function that checks the file at an absolute path, and writes its fixes. */
export function createFileChecker(
  validator: Validator,
  plan: Plan,
  { files, tracker, factsOf }: OpenedProject,
): (path: string) => Promise<Outcome> {
  const usesOf = createUseFinder(plan.validator.config.root);
  return async (path) => {
    const file = displayPath(path);
    const bytes = readBytes(path);
    const context = { ...factsOf(dirname(path)), ...plan.context };
    const { project, asked } = plan.cache ? tracker.record() : { project: files, asked: undefined };
    // What a fix needs to know of other files is not tracked, so its outcome must not be cached.
    let sawOthers = false;
    const { output, findings, fixed } = await checkSource(validator, bytes, {
      file,
      context,
      project,
      fix: plan.fix,
      outsideUses: () => {
        sawOthers = true;
        return usesOf(path);
      },
    });
    const result = outcomeOf(findings, fixed, plan.forms);
    if (output && plan.diff) return { ...result, diff: await unifiedDiff(file, bytes, output) };
    if (output) {
      if (!readBytes(path).equals(bytes)) {
        throw new Error(
          `${file} changed while it was being fixed, so it is left alone. Try again.`,
        );
      }
      await replaceFile(path, output);
    }
    if (!plan.cache || sawOthers) return result;
    return { ...result, content: hash(output ?? bytes), asked };
  };
}

/** A patch that `git apply` takes. */
export async function unifiedDiff(file: string, before: Buffer, after: Buffer): Promise<Buffer> {
  const { createPatch } = await import("diff");
  // Byte for byte, so that the patch fits a file in any encoding.
  const [old, changed] = [before.toString("latin1"), after.toString("latin1")];
  const patch = createPatch("", old, changed, undefined, undefined, { context: 3 });
  const hunks = Buffer.from(patch.slice(patch.indexOf("@@")), "latin1");
  return Buffer.concat([Buffer.from(`--- a/${file}\n+++ b/${file}\n`), hunks]);
}
