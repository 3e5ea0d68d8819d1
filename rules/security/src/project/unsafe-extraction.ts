import {
  argumentsOf,
  canAssume,
  defineRule,
  type Edit,
  methodName,
  type RuleRun,
  type Severity,
  type SyntaxNode,
} from "@pyvet/core";
import { isFromOutside, trustsCallers, usesNetwork } from "./outside-data.js";
import { isSample } from "./samples.js";

const namesZip = /(^|[^a-z])zip(file|path)?($|[^a-z])/i;

function takesAnyFormat({ resolves }: RuleRun, call: SyntaxNode): boolean {
  return !!resolves(call.field("function") as SyntaxNode, ["shutil.unpack_archive"]);
}

function isTarExtraction(run: RuleRun, call: SyntaxNode, importsTar: boolean): boolean {
  const callee = call.field("function") as SyntaxNode;
  if (takesAnyFormat(run, call)) return !/zip['"]/.test(call.text);
  const method = methodName(call);
  if (method !== "extract" && method !== "extractall") return false;
  if (run.resolves(callee, ["tarfile.*().*"])) return true;
  const parts = run.flow.partsOf(callee.field("object") as SyntaxNode);
  const maker = parts.find(({ kind }) => kind === "call")?.field("function");
  return maker ? !!run.resolves(maker, ["tarfile.*"]) : importsTar && method === "extractall";
}

/** An archive with a fixed name is the project's own, unless the file may have downloaded it. */
function severityFor(run: RuleRun, call: SyntaxNode): Severity {
  const callee = call.field("function") as SyntaxNode;
  const isGeneral = takesAnyFormat(run, call);
  const archive = isGeneral ? argumentsOf(call).get("filename", 0) : callee.field("object");
  if (trustsCallers(run) && /\b(extraction_filter|fully_trusted_filter)\b/.test(run.module.source))
    return "info";
  // The other branch passes a filter, so this one is for a Python that has none.
  const choice = call.closest("if_statement", "try_statement");
  if (/\bfilter\s*=|data_filter/.test(choice?.text ?? "")) return "info";
  if (!archive) return "warning";
  // Code that picks the members may well have checked them.
  if (isFromOutside(run, archive)) return argumentsOf(call).get("members") ? "warning" : "error";
  if (trustsCallers(run)) return "info";
  // Python keeps the members of a zip file inside the folder.
  if (isGeneral && namesZip.test(archive.text)) return "info";
  const opener = run.flow.partsOf(archive).find(({ kind }) => kind === "call");
  const name = (opener && argumentsOf(opener).get("name", 0)) ?? archive;
  if (isSample(run.file)) return "info";
  return run.module.stringValue(name) === undefined || usesNetwork(run) ? "warning" : "info";
}

const helpForAnyFormat =
  'Pass format="zip" for a zip file. Pass filter="data" only for a tar file, since it raises a TypeError for a zip file.';

/** Whether `shutil.unpack_archive` is called with no sign of a tar file. */
function mayBeZip(run: RuleRun, call: SyntaxNode): boolean {
  return takesAnyFormat(run, call) && !/(tar(\.\w+)?|\.t[gx]z|\.tbz2)['"]/.test(call.text);
}

function addFilter(call: SyntaxNode): Edit | undefined {
  const list = call.field("arguments");
  if (list?.kind !== "argument_list") return undefined;
  const last = list.namedChildren.at(-1);
  const at = last?.end ?? list.start + 1;
  return { start: at, end: at, text: `${last ? ", " : ""}filter="data"` };
}

export const unsafeExtraction = defineRule({
  id: "unsafe-extraction",
  severity: "error",
  inTests: "off",
  metadata: { cwe: 22 },
  codes: { ruff: ["S202", "tarfile-unsafe-members"], bandit: ["B202", "tarfile_unsafe_members"] },
  description:
    "Unpacking that can write outside its folder. It is an error for outside data, and a note for a fixed file.",
  message: "A member of this archive can be written outside the folder.",
  note: 'Pass filter="data", which is the default only from Python 3.14.',
  fixSafety: "unsafe",
  check(run) {
    const { module, report } = run;
    const imported = module.imports.map(({ module: name }) => name);
    const importsTar = imported.includes("tarfile");
    if (!importsTar && !imported.includes("shutil")) return;
    for (const call of module.nodesOfKind("call")) {
      if (!isTarExtraction(run, call, importsTar)) continue;
      const given = argumentsOf(call);
      const filter = given.get("filter");
      if (filter) {
        if (!filter.text.includes("fully_trusted")) continue;
        // A package's authors have read of the risk, and know where its archives come from.
        report(call, { severity: trustsCallers(run) ? "info" : undefined });
      } else if (!given.hasSplat && !canAssume(run.context, "3.14")) {
        const severity = severityFor(run, call);
        if (mayBeZip(run, call)) report(call, { help: helpForAnyFormat, severity });
        else report(call, { fix: addFilter(call), severity });
      }
    }
  },
  tests: {
    valid: [
      "import tarfile\ntarfile.open(path).extractall(folder, filter='data')",
      "import tarfile, zipfile\nwith zipfile.ZipFile(path) as archive:\n    archive.extractall(folder)",
      {
        code: "import tarfile\ntarfile.open(path).extractall()",
        context: { pythonVersion: "3.14" },
      },
      {
        code: "import tarfile\ntarfile.open(path).extractall()",
        context: { pythonVersion: "3.15" },
      },
    ],
    invalid: [
      {
        code: "import tarfile\nwith tarfile.open(path) as archive:\n    archive.extractall(folder)",
        fixed:
          'import tarfile\nwith tarfile.open(path) as archive:\n    archive.extractall(folder, filter="data")',
      },
      "import tarfile\narchive = tarfile.open(path)\narchive.extract(member, filter='fully_trusted')",
      { code: "import shutil\nshutil.unpack_archive(upload, folder)", message: "only for a tar" },
      {
        code: "import shutil\nshutil.unpack_archive(upload, format='gztar')",
        fixed: "import shutil\nshutil.unpack_archive(upload, format='gztar', filter=\"data\")",
      },
    ],
  },
});
