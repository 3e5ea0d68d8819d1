import type { Analyzer } from "@pyvet/analyzer";
import type { YamlRule } from "../rule/loaded-rule.js";
import type { OptionSpecs } from "../rule/option-specs.js";
import type { Locate } from "../yaml/check-shape.js";
import { parseYaml, readYaml } from "../yaml/parse-yaml.js";
import { compileOptions, compileRule } from "../yaml-rule/compile-rule.js";
import { yamlRuleSchema } from "../yaml-rule/schema.js";
import type { CompiledFolder } from "./pack-folder.js";
import { packSchema } from "./schema.js";

// This module brings in zod and the YAML reader, so others import it only when they must.

export function compileFolder(
  manifestFile: string,
  ruleFiles: readonly string[],
  analyzer: Analyzer,
): CompiledFolder {
  const { value: manifest, locate } = readYaml(manifestFile, packSchema);
  const options = compileOptions(manifest.options, locate);
  const rules = ruleFiles.map((file) =>
    compileRule(readYaml(file, yamlRuleSchema), options, analyzer),
  );
  return { manifest, rules };
}

export function compileText(
  yaml: string,
  label: string,
  packOptions: OptionSpecs,
  analyzer: Analyzer,
): YamlRule {
  return compileRule(parseYaml(yaml, yamlRuleSchema, label), packOptions, analyzer);
}

export function manifestLocator(manifestFile: string): Locate {
  return readYaml(manifestFile, packSchema).locate;
}
