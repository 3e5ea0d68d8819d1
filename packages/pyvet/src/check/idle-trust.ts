import { existsSync, realpathSync } from "node:fs";
import { nearestName, type Validator } from "@pyvet/core";
import { builtInName, type ProfileOptions } from "./profile-validator.js";

/**
 * A warning for each trusted name that fits no pack. It is no error, since one command line may
 * serve many projects, and a pack that is not trusted only runs in its isolate.
 */
export function idleTrust({ packs: loaded }: Validator, options: ProfileOptions): string[] {
  const { config, packs = [], trust = [] } = options;
  const sources = [...(config.packs ?? []), ...(config.analysis?.packs ?? []), ...packs];
  const names = loaded.map(({ name }) => name);
  const fits = (name: string): boolean =>
    names.includes(name) ||
    builtInName(name) !== undefined ||
    (sources.includes(name) && !name.startsWith(".")) ||
    (existsSync(name) && loaded.some(({ folder }) => folder === realpathSync(name)));
  return trust
    .filter((name) => !fits(name))
    .map((name) => {
      const nearest = nearestName(name, names);
      const advice = nearest ? `Did you mean "${nearest}"?` : "Give a pack's name or its folder.";
      return `The trusted name "${name}" fits none of the packs in use. ${advice}`;
    });
}
