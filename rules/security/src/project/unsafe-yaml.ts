import { argumentsOf, defineRule, type RuleRun, type Severity, type SyntaxNode } from "@pyvet/core";
import { isFromOutside, trustsCallers } from "./outside-data.js";

const inYaml = (name: string): string[] => [`yaml.${name}`, `yaml.*.${name}`];
const fullLoaders = inYaml("*FullLoader");
const unsafeLoaders = ["Loader", "CLoader", "*UnsafeLoader"].flatMap(inYaml).concat(fullLoaders);

/** Whether a loader is one of some classes, or a class of this file that descends from one. */
function descends({ module, resolves }: RuleRun, loader: SyntaxNode, classes: string[]): boolean {
  const lineage = new Set([loader]);
  for (const node of lineage) {
    if (resolves(node, classes)) return true;
    for (const { kind, declaration, value } of module.referenceOf(node)?.bindings ?? []) {
      const bases = kind === "class" ? declaration.field("superclasses")?.namedChildren : [value];
      for (const base of bases ?? []) if (base) lineage.add(base);
    }
  }
  return false;
}

/** A file on the machine is most often the project's own, or its user's config. */
function severityFor(run: RuleRun, text: SyntaxNode | undefined, isFull: boolean): Severity {
  if (text && isFromOutside(run, text)) return isFull ? "warning" : "error";
  if (isFull) return "info";
  if (!text) return "warning";
  if (trustsCallers(run)) return "info";
  const readsFile = ({ node }: { node: SyntaxNode }): boolean =>
    /(^|\.)(open|read|read_text|read_bytes)$/.test(node.field("function")?.text ?? "");
  const isUnknown = run.flow.tracer({ unknown: true, isSanitizer: readsFile })(text);
  // The second search goes on to a public function's callers.
  return isUnknown && !run.flow.tracer({ isSource: readsFile })(text) ? "warning" : "info";
}

export const unsafeYaml = defineRule({
  id: "unsafe-yaml",
  severity: "error",
  inTests: "off",
  metadata: { cwe: 502 },
  codes: { ruff: ["S506", "unsafe-yaml-load"], bandit: ["B506", "yaml_load"] },
  description:
    "A loader that builds any object. It is an error for outside data, and a note for a local file.",
  message: "This loader builds any Python object that the YAML names.",
  note: "Use yaml.safe_load.",
  fixSafety: "unsafe",
  check(run) {
    const { report, callsTo, resolves } = run;
    for (const call of callsTo([
      "yaml.load",
      "yaml.load_all",
      "yaml.unsafe_load*",
      "yaml.full_load*",
    ])) {
      const loader = argumentsOf(call).get("Loader", 1);
      if (loader && !descends(run, loader, unsafeLoaders)) continue;
      const isFull = loader
        ? descends(run, loader, fullLoaders)
        : !!resolves(call.field("function") ?? call, ["yaml.full_load*"]);
      const severity = severityFor(run, argumentsOf(call).get("stream", 0), isFull);
      const message = isFull
        ? "Before PyYAML 5.4, this loader can be made to run code that the YAML names."
        : undefined;
      if (loader && !resolves(loader, unsafeLoaders)) {
        report(call, {
          help: "Make the loader's class extend yaml.SafeLoader.",
          message,
          severity,
        });
        continue;
      }
      const name = (loader ?? call.field("function"))?.field("attribute");
      const text = loader ? "SafeLoader" : name?.text.replace(/^(\w+_)?load/, "safe_load");
      report(call, {
        fix: name && text ? { start: name.start, end: name.end, text } : undefined,
        message,
        severity,
      });
    }
  },
  tests: {
    valid: [
      "import yaml\nyaml.safe_load(text)\nyaml.load(text, Loader=yaml.CSafeLoader)",
      "import yaml\nclass Own(yaml.SafeLoader): ...\nyaml.load(text, Own)",
      "from ruamel.yaml import YAML\nyaml = YAML()\nyaml.load(text)",
    ],
    invalid: [
      { code: "import yaml\nyaml.load(text)", fixed: "import yaml\nyaml.safe_load(text)" },
      {
        code: "import yaml\nyaml.load(text, yaml.Loader)",
        fixed: "import yaml\nyaml.load(text, yaml.SafeLoader)",
      },
      "import yaml\nclass Base(yaml.Loader): ...\nclass Own(Base): ...\nyaml.load(text, Own)",
      "from yaml import load, UnsafeLoader\nloader = UnsafeLoader\nload(text, Loader=loader)",
    ],
  },
});
