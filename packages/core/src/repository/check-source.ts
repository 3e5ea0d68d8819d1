import type { CheckContext } from "../context.js";
import type { ProjectFiles } from "../project/types.js";
import type { Finding } from "../reporters/finding.js";
import type { Validator } from "../validator/types.js";
import { isNotebook, openDocument } from "./document.js";
import type { OutsideUses } from "./outside-uses.js";
import { UnreadableSource } from "./source-text.js";

/** How to check one file's bytes. */
export interface SourceOptions {
  /** Its path. A name that ends in `.ipynb` makes it a notebook. */
  readonly file: string;
  readonly context?: CheckContext | undefined;
  readonly project?: ProjectFiles | undefined;
  /** Which fixes to apply first. `unsafe` includes the safe ones. */
  readonly fix?: "safe" | "unsafe" | undefined;
  /** What other files need of this one. It is asked only when there is something to fix. */
  readonly outsideUses?: (() => Promise<OutsideUses>) | undefined;
}

/** The findings that remain, and the fixed file if fixes changed it. */
export interface SourceResult {
  readonly findings: Finding[];
  readonly fixed: number;
  readonly output?: Buffer;
}

/** The most bytes of a file that are read. Outputs make a notebook far larger than its code. */
export function byteLimit(file: string): number {
  return (isNotebook(file) ? 200 : 10) * 2 ** 20;
}

/** Checks a source file or a notebook. Bytes that are neither give a finding, not an error. */
export async function checkSource(
  validator: Validator,
  bytes: Buffer,
  options: SourceOptions,
): Promise<SourceResult> {
  const { file, fix, project } = options;
  if (bytes.length > byteLimit(file)) {
    const message = `The file is larger than ${byteLimit(file) / 2 ** 20} MB.`;
    return refusal(file, "syntax/too-large", {
      message,
      help: "Split it, or exclude it.",
      line: 1,
    });
  }
  const document = await openDocument(file, bytes).catch((error: unknown) => {
    if (error instanceof UnreadableSource) return error;
    throw error;
  });
  if (document instanceof UnreadableSource) return refusal(file, "syntax/invalid", document);
  const { diagnostics } = await validator.checkAsync(document.code, {
    file,
    context: options.context,
    project,
  });
  const unfixed = { findings: document.place(diagnostics), fixed: 0 };
  const unsafe = fix === "unsafe";
  if (!fix || !diagnostics.some(({ fixable, fixSafety }) => (unsafe ? fixSafety : fixable))) {
    return unfixed;
  }
  const context = { ...options.context, ...(await options.outsideUses?.()) };
  const result = await validator.fixAsync(document.code, { file, context, project, unsafe });
  if (result.code === document.code) {
    return { findings: document.place(result.diagnostics), fixed: 0 };
  }
  const output = document.rewrite(result.code);
  if (!output) return unfixed;
  const saved = await openDocument(file, output);
  // A notebook's code may be joined anew. Only the fix's own result knows which fixes were skipped.
  const left =
    saved.code === result.code
      ? result
      : await validator.checkAsync(saved.code, { file, context, project });
  // One fix may mend several findings.
  const fixed = Math.max(result.fixed.length, diagnostics.length - left.diagnostics.length);
  return { findings: saved.place(left.diagnostics), fixed, output };
}

function refusal(
  file: string,
  rule: string,
  { message, help, line }: Pick<UnreadableSource, "message" | "help" | "line">,
): SourceResult {
  const place = { line, column: 1, endLine: line, endColumn: 1 };
  return {
    findings: [{ file, rule, severity: "error", message, help, ...place, fixable: false }],
    fixed: 0,
  };
}
