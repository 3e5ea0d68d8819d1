import type { Token } from "markdown-it";
import { parse } from "yaml";
import { z } from "zod";
import type { Page } from "./page.js";

const marks = z.strictObject({
  /** Why CI cannot run it. Its syntax or types are still checked. */
  skip: z.string().min(10).optional(),
  /** Where to save a file whose language has no comments. */
  file: z.string().optional(),
  /** The exit status of a sample that is one command. */
  exit: z.number().default(0),
  /** The model's replies, by their name in `replies.ts`. */
  model: z.string().optional(),
  /** Placeholders, and what a reader would put for each. */
  replace: z.record(z.string(), z.string()).default({}),
  /** Variables for this sample and the page's later ones. */
  env: z.record(z.string(), z.string()).default({}),
});

/** A fenced block, or a command in a `run:` comment. `README.md` in this folder has the rules. */
export interface Sample extends z.infer<typeof marks> {
  /** `PAGE:LINE`. */
  place: string;
  language: string;
  code: string;
  /** What the page says that it prints. */
  output?: { language: string; code: string };
}

export const programLanguages: readonly string[] = ["js", "ts"];
const outputLanguages = ["text", "json"];
const fileName = /^(?:#|\/\/) ([\w./-]+\.\w+)\n/;

function isRun({ file, language }: Sample): boolean {
  return file === undefined && [...programLanguages, "sh"].includes(language);
}

function comment(block: Token | undefined, kind: "run" | "sample"): string | undefined {
  if (block?.type !== "html_block") return undefined;
  return new RegExp(`^<!-- ${kind}:\\s(.*)\\s-->\\s*$`, "s").exec(block.content)?.[1];
}

/** A page's samples in order. Throws for one that nothing would run, unless it says why. */
export function samplesOf({ path, blocks }: Page): Sample[] {
  const samples: Sample[] = [];
  for (const [at, block] of blocks.entries()) {
    const hidden = comment(block, "run");
    if (hidden === undefined && block.type !== "fence" && block.type !== "code_block") continue;
    const [before, last] = [blocks[at - 1], samples.at(-1)];
    const language = hidden === undefined ? block.info : "sh";
    const follows = before?.type === "fence" || comment(before, "run") !== undefined;
    if (follows && outputLanguages.includes(language) && last && isRun(last) && !last.output) {
      last.output = { language, code: block.content };
      continue;
    }
    const code = hidden ?? block.content;
    const place = `${path}:${(block.map?.[0] ?? 0) + 1}`;
    const marked = marks.safeParse(parse(comment(before, "sample") ?? "{}"));
    if (!marked.success) throw new Error(`${place}: ${z.prettifyError(marked.error)}`);
    samples.push({ file: fileName.exec(code)?.[1], ...marked.data, place, language, code });
  }
  for (const [at, sample] of samples.entries()) {
    if (sample.skip || isRun(sample) || isUsed(sample, samples.slice(at + 1))) continue;
    throw new Error(`${sample.place}: nothing runs this sample. See dev/manual/README.md.`);
  }
  return samples;
}

/** Whether a later sample that runs, or a file that is used, names its top folder or its module. */
function isUsed({ file }: Sample, later: Sample[]): boolean {
  const name = file?.replace(/\/.*|\.(?:py|ts)$/, "");
  if (!name) return false;
  return later.some(
    (other, at) =>
      !other.skip &&
      other.code.includes(name) &&
      (isRun(other) || isUsed(other, later.slice(at + 1))),
  );
}
