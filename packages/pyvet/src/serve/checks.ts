import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { type Config, type ConfigInput, loadConfig } from "@pyvet/core/config";
import { builtInName, createProfileValidator } from "../check/profile-validator.js";

/** What code is checked with before it runs, in a form that another process can load. */
export interface Checks {
  config: ConfigInput;
  /** Names, and absolute paths. */
  packs: string[];
}

export function checksOf(config: Config, packFlags: readonly string[] = []): Checks {
  const from = (folder: string) => (pack: string) =>
    !builtInName(pack) && existsSync(resolve(folder, pack)) ? resolve(folder, pack) : pack;
  return {
    config: { targetVersion: config.targetVersion, analysis: { rules: config.analysis?.rules } },
    packs: [...(config.analysis?.packs ?? []).map(from(config.root)), ...packFlags.map(from("."))],
  };
}

/** For each pack, a hash of its active rules: their settings and, unless built in, their files. */
export async function packDigests(
  checks: Checks,
  trust: readonly string[] | undefined,
): Promise<Record<string, string>> {
  const config = await loadConfig(checks.config);
  const { packs } = checks;
  await using validator = await createProfileValidator({
    config,
    profile: "analysis",
    packs,
    trust,
  });
  const digests: Record<string, string> = {};
  const rules = validator.rules.toSorted((a, b) => (a.name < b.name ? -1 : 1));
  for (const { pack, name, severity, options, file } of rules) {
    const text = file && !builtInName(pack) ? readFileSync(file, "utf8") : "";
    const facts = [digests[pack], name, severity, options, text.replaceAll("\r\n", "\n")];
    digests[pack] = createHash("sha256").update(JSON.stringify(facts)).digest("hex").slice(0, 16);
  }
  return digests;
}
