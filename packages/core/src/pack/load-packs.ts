import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Analyzer } from "@pyvet/analyzer";
import type { ValidatorOptions } from "../validator/types.js";
import { ConfigError, type ConfigLocation } from "../yaml/config-error.js";
import type { CodeModule } from "./code-rules.js";
import { findPack } from "./find-pack.js";
import { type LoadedPack, loadRules, type OpenedPack } from "./load-rules.js";
import { readPackFolder } from "./pack-folder.js";
import type { Pack, PackSource } from "./types.js";

/** Loads each pack once. No pack's code runs until every name is known to be its alone. */
export async function loadPacks(
  options: ValidatorOptions,
  analyzer: Analyzer,
): Promise<LoadedPack[]> {
  if (!Array.isArray(options.packs)) {
    throw new ConfigError("Give packs: a list of pack objects, paths or npm names.");
  }
  const opened = new Map<string, OpenedPack>();
  for (const [index, source] of [...new Set<PackSource>(options.packs)].entries()) {
    const where = (): ConfigLocation =>
      options.locate?.(["packs", options.packs.indexOf(source)]) ?? { file: `packs[${index}]` };
    const pack = await openPack(source, options, analyzer, where);
    const { name } = pack.manifest;
    const earlier = opened.get(name);
    if (name === "syntax" || (earlier && (!pack.folder || earlier.folder !== pack.folder))) {
      const reason = `The pack name "${name}" is taken. Rename the pack in ${pack.folder ?? "the program"}.`;
      throw new ConfigError(reason, where());
    }
    if (!earlier?.trusted) opened.set(name, pack);
  }
  const packs: LoadedPack[] = [];
  try {
    for (const pack of opened.values()) packs.push(await loadRules(pack, options, analyzer));
  } catch (error) {
    await Promise.all(packs.map((pack) => pack.close?.()));
    throw error;
  }
  return packs;
}

async function openPack(
  source: PackSource,
  { root = process.cwd(), trust = [], cache = true }: ValidatorOptions,
  analyzer: Analyzer,
  where: () => ConfigLocation,
): Promise<OpenedPack> {
  const given = typeof source === "string" ? { specifier: source, from: root } : source;
  if (typeof given !== "object" || given === null) throw notAPack(where());
  if (!("specifier" in given) && !("folder" in given)) {
    if (!/^\w[\w.-]*$/.test(given.name ?? "")) throw notAPack(where());
    return { manifest: given, compiled: [], given: given.rules ?? [], modules: [], trusted: true };
  }
  const isNamed = "specifier" in given;
  const folder = findPack(isNamed ? given : { specifier: pathOf(given), from: root }, where);
  const { manifest, rules, ruleModules } = await readPackFolder(folder, analyzer, cache);
  const modules: CodeModule[] = ruleModules.map((file) => ({ file, exports: "rule" }));
  const pack = { folder, manifest, compiled: rules, modules };
  if (!isNamed) return { ...pack, given: given.rules ?? [], trusted: true };
  if (manifest.module) modules.push({ file: join(folder, manifest.module), exports: "pack" });
  const trusted = trust.some(
    (name) =>
      name === manifest.name ||
      (name === given.specifier && !name.startsWith(".")) ||
      (existsSync(resolve(name)) && realpathSync(name) === folder),
  );
  return { ...pack, given: [], trusted };
}

function pathOf({ folder }: Pack & { folder: string | URL }): string {
  return typeof folder === "string" && !folder.startsWith("file:") ? folder : fileURLToPath(folder);
}

function notAPack(place: ConfigLocation): ConfigError {
  const reason =
    "This is no pack. Give a pack's default export, { name, rules }, a path or an npm name.";
  return new ConfigError(reason, place);
}
