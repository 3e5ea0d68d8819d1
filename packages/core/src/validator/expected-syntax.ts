import { basename } from "node:path";
import { noProject, type PythonModule, pythonVersions } from "@pyvet/analyzer";
import type { CheckContext } from "../context.js";
import { isTestName } from "../repository/test-files.js";
import type { Subject } from "./rule-set.js";

const namesVersion = /(?:py(?:thon)?_?|_)3_?1\d(?!\d)/;
const sideFolder = /^(docs?|docs_src|examples?|scripts|tools|bench(marks?)?)(\.|$)/;
const templateFolder = /\{\{|template|scaffold|skeleton/;

interface Excuse {
  readonly reason: string;
  /** The file as it is meant to be read, for the rules to check. */
  readonly parsed?: PythonModule;
}

/** Why a project may keep a file that its oldest Python cannot parse, if there is a sign of that. */
export function whyUnparsable(
  subject: Subject,
  analyze: (context: CheckContext) => PythonModule,
): Excuse | undefined {
  const { module, file, context, project, heedsComments } = subject;
  const isInFolder = project !== noProject && context.folderHasInit !== undefined;
  if (!heedsComments || !isInFolder || !module.syntaxError) return undefined;
  const name = basename(file).replace(/\.\w+$/, "");
  const path = `${context.package}.${name}`;
  const line = module.lineText(module.position(module.syntaxError.start).line);
  // The name of a package starts at its project, which may itself lie in a template's folder.
  if ((templateFolder.test(path) || file.includes("{{")) && /\{[{%]|\$\{?\w/.test(line)) {
    return { reason: "This file seems to be a template." };
  }
  const asCells = /^# ?%%/m.test(module.source) && analyze({ ...context, sourceKind: "notebook" });
  if (asCells && !asCells.syntaxError) {
    return { reason: "This file seems to be run as a notebook's cells.", parsed: asCells };
  }
  const isInput =
    context.isTest && !isTestName(file) && name !== "__init__" && !project.importers(file)[0];
  const asksVersion = (other: string): boolean =>
    !!project.module(other)?.source.includes("version_info");
  const isApart =
    (context.isTest && !isTestName(file) && project.importers(file).every(asksVersion)) ||
    namesVersion.test(path) ||
    (sideFolder.test(path) && !context.folderHasInit) ||
    (context.isTest && project.search(name).some((other) => other.endsWith("conftest.py")));
  if (!isInput && !isApart) return undefined;
  const newer = analyze({ ...context, pythonVersion: pythonVersions.at(-1) });
  if (!newer.syntaxError) {
    return { reason: "This file seems to be only for a newer Python.", parsed: newer };
  }
  return isInput
    ? { reason: "Nothing imports this file, so it may be a test's input." }
    : undefined;
}
