import type { Profile } from "@pyvet/core";
import { loadConfig, profiles } from "@pyvet/core/config";
import { type Command, Option } from "commander";
import { collect } from "../collect.js";
import type { ProfileOptions } from "./profile-validator.js";

/** The flags that choose rules, which `check` and `rules` share. */
export interface ProfileFlags {
  readonly profile?: Profile;
  readonly config?: string;
  readonly pack?: string[];
  readonly trust?: string[];
}

export function addProfileFlags(command: Command): Command {
  return command
    .addOption(
      new Option("--profile <name>", "the rules to use (default: project)").choices(profiles),
    )
    .option("--config <file>", "the config (default: the nearest pyvet.yaml)")
    .option("--pack <name|path>", "add a pack; repeats", collect)
    .option("--trust <pack>", "let a pack's code run outside its isolate; repeats", collect);
}

export async function readProfileFlags(flags: ProfileFlags): Promise<ProfileOptions> {
  const config = await loadConfig(flags.config);
  const profile = flags.profile === config.profile ? undefined : flags.profile;
  return { config, profile, packs: flags.pack, trust: flags.trust };
}
