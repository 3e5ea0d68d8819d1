import { defineRule } from "@pyvet/core";
import { argument } from "../values/arguments.js";

const unsafeLoaders = ["Loader", "CLoader", "*UnsafeLoader", "*FullLoader"].flatMap((name) => [
  `yaml.${name}`,
  `yaml.*.${name}`,
]);

export const unsafeYaml = defineRule({
  id: "unsafe-yaml",
  severity: "error",
  metadata: { bandit: ["B506"], cwe: 502 },
  message: "This loader builds any Python object that the YAML names.",
  note: "Use yaml.safe_load.",
  fixSafety: "unsafe",
  check({ report, callsTo, resolves }) {
    for (const call of callsTo([
      "yaml.load",
      "yaml.load_all",
      "yaml.unsafe_load*",
      "yaml.full_load*",
    ])) {
      const loader = argument(call, "Loader", 1);
      if (loader && !resolves(loader, unsafeLoaders)) continue;
      const name = (loader ?? call.field("function"))?.field("attribute");
      const text = loader ? "SafeLoader" : name?.text.replace(/^(\w+_)?load/, "safe_load");
      report(call, { fix: name && text ? { start: name.start, end: name.end, text } : undefined });
    }
  },
  tests: {
    valid: [
      "import yaml\nyaml.safe_load(text)\nyaml.load(text, Loader=yaml.CSafeLoader)",
      "from ruamel.yaml import YAML\nyaml = YAML()\nyaml.load(text)",
    ],
    invalid: [
      { code: "import yaml\nyaml.load(text)", fixed: "import yaml\nyaml.safe_load(text)" },
      {
        code: "import yaml\nyaml.load(text, yaml.Loader)",
        fixed: "import yaml\nyaml.load(text, yaml.SafeLoader)",
      },
      "from yaml import load, UnsafeLoader\nloader = UnsafeLoader\nload(text, Loader=loader)",
    ],
  },
});
