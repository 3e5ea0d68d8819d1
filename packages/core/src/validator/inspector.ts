import {
  type Analyzer,
  dataFlowOf,
  noProject,
  type PythonModule,
  pythonVersions,
} from "@pyvet/analyzer";
import { cellNames, type Translation, translateCell } from "../cell/translate.js";
import type { CheckContext } from "../context.js";
import { ProjectViews } from "../project/project-view.js";
import { isTestName } from "../repository/test-files.js";
import { isNewerPython } from "../rule/oldest-python.js";
import { unknownName } from "../yaml/config-error.js";
import { whyUnparsable } from "./expected-syntax.js";
import type { Finding, Inspection } from "./finding.js";
import type { RuleSelector } from "./rule-selector.js";
import type { Outcome, RuleSet, Subject } from "./rule-set.js";
import type { CheckOptions, ValidatorOptions } from "./types.js";
import { withUnknownSyntax } from "./unknown-syntax.js";

export const unnamedFile = "<code>";
const defaultSourceBytes = 10 * 2 ** 20;

type Code = string | PythonModule;
type Work = Subject & { rules: RuleSet; invalid?: Finding; isNewer?: boolean };

/** Takes one text through the size limit, the syntax check, the rules and the suppressions. */
export class Inspector {
  readonly #analyzer: Analyzer;
  readonly #views: ProjectViews;
  readonly #select: RuleSelector;
  readonly #maxBytes: number;
  readonly #isUnreviewed: boolean;
  readonly #takesCells: boolean;

  constructor(analyzer: Analyzer, select: RuleSelector, { limits, profile }: ValidatorOptions) {
    this.#analyzer = analyzer;
    this.#views = new ProjectViews(analyzer);
    this.#select = select;
    this.#maxBytes = limits?.sourceBytes ?? defaultSourceBytes;
    this.#takesCells = profile === "notebook";
    this.#isUnreviewed = profile === "analysis" || this.#takesCells;
  }

  analyze(code: string, context: CheckContext = {}, previous?: PythonModule): PythonModule {
    const { pythonVersion, prebound, variables, functions, sourceKind } = context;
    if (pythonVersion !== undefined && !pythonVersions.includes(pythonVersion)) {
      throw unknownName("Python version", String(pythonVersion), pythonVersions);
    }
    const hosted = functions ? [...Object.keys(functions), "HostError"] : [];
    const names = (variables || functions) && [...Object.keys(variables ?? {}), ...hosted];
    return this.#analyzer.analyze(code, {
      target: pythonVersion,
      prebound: this.#takesCells ? { ...cellNames, ...prebound } : prebound,
      variables: names,
      previous,
      package: context.package,
      topLevelAwait: this.#takesCells || sourceKind === "notebook",
    });
  }

  /** Analyzes one version of a text after another, and parses only what differs from the last. */
  versions(): (code: string, context: CheckContext) => PythonModule {
    let last: PythonModule | undefined;
    let lastValid: PythonModule | undefined;
    return (code, context) => {
      if (last && !last.syntaxError) lastValid = last;
      last = this.analyze(code, context, lastValid);
      return last;
    };
  }

  inspect(code: Code, options: CheckOptions): Inspection {
    const work = this.#prepare(code, options);
    if ("findings" in work) return work;
    const waiting = work.rules.isolated.find(({ name }) => !work.skipped.has(name));
    if (waiting) {
      const advice = "Use checkAsync or fixAsync, or trust its pack.";
      throw new Error(`The rule ${waiting.name} is untrusted code. ${advice}`);
    }
    return this.#conclude(work.rules.run(work), work, code);
  }

  async inspectAsync(code: Code, options: CheckOptions): Promise<Inspection> {
    const work = this.#prepare(code, options);
    if ("findings" in work) return work;
    return this.#conclude(await work.rules.runAsync(work), work, code);
  }

  /** What to run, or the verdict on source that no rule should see. */
  #prepare(code: Code, options: CheckOptions): Inspection | Work {
    const source = typeof code === "string" ? code : code?.source;
    if (typeof source !== "string") throw new TypeError("The code to check must be a string.");
    const { file = unnamedFile, only } = options;
    const { rules, skipped } = this.#select(file, only, options.context?.cell ?? false);
    // A character takes at most three bytes, so most sources need no count.
    const bytes = source.length * 3 > this.#maxBytes ? Buffer.byteLength(source) : 0;
    if (bytes > this.#maxBytes) return { findings: [tooLarge(bytes, this.#maxBytes)] };
    const context = contextOf(options);
    const cell = this.#takesCells ? translateCell(source) : { code: source, refused: [] };
    const isParsed = typeof code !== "string" && cell.code === source;
    const module = isParsed ? code : this.analyze(cell.code, context);
    if (cell.refused.length > 0) return { module, findings: refusedMagics(cell) };
    const parse = (scrap: string): PythonModule => this.#analyzer.analyze(scrap);
    const viewOf = (own: PythonModule) => {
      const project =
        options.project && options.file ? this.#views.from(options.project, file, own) : noProject;
      return { module: own, project, flow: dataFlowOf(own, file, project) };
    };
    const work = {
      rules,
      skipped,
      ...viewOf(module),
      file,
      context,
      parse,
      heedsComments: !this.#isUnreviewed,
    };
    if (!module.syntaxError) return work;
    const { start, end, message } = module.syntaxError;
    if (isNewerPython(context)) return { ...work, isNewer: true };
    const invalid: Finding = { rule: "syntax/invalid", severity: "error", start, end, message };
    const excuse = whyUnparsable(work, (other) => this.analyze(cell.code, other));
    if (excuse) {
      const note: Finding = { ...invalid, severity: "info", help: excuse.reason };
      if (!excuse.parsed) return { module, findings: [note] };
      return { ...work, ...viewOf(excuse.parsed), invalid: note };
    }
    // A misplaced `await` may be before a host function, where a rule can take it away.
    const lenient =
      context.functions && this.analyze(cell.code, { ...context, sourceKind: "notebook" });
    if (!lenient || lenient.syntaxError) return { module, findings: [invalid] };
    return { ...work, ...viewOf(lenient), invalid };
  }

  #conclude({ findings, failures }: Outcome, work: Work, given: Code): Inspection {
    const { module, invalid, isNewer } = work;
    if (module.gaveUpResolving) return { module, findings: [tooTangled] };
    if (isNewer) return { module, findings: withUnknownSyntax(findings, work).sort(compare) };
    const unread = module.hasErrorNodes ? [unreadPart(module, this.#isUnreviewed)] : [];
    const sorted = [...failures, ...unread, ...findings].concat(invalid ?? []).sort(compare);
    // A node and its only child can both match, and say the same of the same text.
    const isNew = (finding: Finding, index: number): boolean =>
      index === 0 || compare(sorted[index - 1] as Finding, finding) !== 0;
    const found = sorted.filter(isNew);
    // A fix of translated magics has no place in the text that was given.
    const isTranslated = module.source !== (typeof given === "string" ? given : given.source);
    return { module, findings: isTranslated ? found.map(({ fix: _, ...rest }) => rest) : found };
  }
}

/** The context, with what the file's name adds to it. */
export function contextOf({ file, context }: CheckOptions): CheckContext {
  const name = file?.toLowerCase() ?? "";
  const byName = name.endsWith(".pyi") ? "stub" : name.endsWith(".ipynb") ? "notebook" : "module";
  const folder = /^(?:\.\/)?(?:src\/)?((?:\p{ID_Continue}+\/)*)[^/]+$/u.exec(file ?? "")?.[1];
  const byPath = folder && { package: folder.slice(0, -1).replaceAll("/", ".") };
  return {
    ...byPath,
    ...(isTestName(name) && { isTest: true }),
    ...context,
    sourceKind: context?.sourceKind ?? byName,
  };
}

function refusedMagics({ code, refused }: Translation): Finding[] {
  const starts = [0, ...Array.from(code.matchAll(/\n/g), ({ index }) => index + 1)];
  return refused.map(({ index, message, help }) => {
    const [start = 0, next = code.length + 1] = starts.slice(index, index + 2);
    return { rule: "syntax/magic", severity: "error", start, end: next - 1, message, help };
  });
}

function tooLarge(bytes: number, limit: number): Finding {
  return {
    rule: "syntax/too-large",
    severity: "error",
    start: 0,
    end: 0,
    message: `The source is ${bytes} bytes, past the limit of ${limit}, so it was not checked.`,
    help: "Split it, move its data to a file, or exclude it.",
  };
}

/** Rules have missed whatever was not resolved, so none of their findings is kept. */
const tooTangled: Finding = {
  rule: "syntax/too-large",
  severity: "error",
  start: 0,
  end: 0,
  message:
    "The names in this source may stand for over a million things in all, so it was not checked.",
  help: "Split it, and avoid star imports and names that are bound thousands of times.",
};

/** Valid code that tree-sitter could not read. Rules may have missed anything in it. */
function unreadPart(module: PythonModule, isUnreviewed: boolean): Finding {
  let id = 0;
  while (module.node(id).kind !== "ERROR" && !module.node(id).isMissing) id++;
  const { start, end } = module.node(id);
  return {
    rule: "syntax/unchecked",
    severity: isUnreviewed ? "error" : "warning",
    start,
    end,
    message: "This is valid Python, but pyvet's parser cannot read it, so it was not checked.",
    help: "Write it more plainly, with ordinary indentation and less nesting.",
  };
}

function compare(a: Finding, b: Finding): number {
  return a.start - b.start || order(a.rule, b.rule) || b.end - a.end || order(a.message, b.message);
}

const order = (a: string, b: string): number => (a === b ? 0 : a < b ? -1 : 1);
