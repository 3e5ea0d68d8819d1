import type { PythonVersion } from "@pyvet/analyzer";
import type { Profile, RuleSettings } from "../pack/types.js";
import type { Override } from "../validator/types.js";
import type { Locate } from "../yaml/check-shape.js";

/** Packs to add to a profile's own, and settings for its rules. */
export interface ProfileSettings {
  readonly packs?: readonly string[] | undefined;
  readonly rules?: RuleSettings | undefined;
}

/** What `pyvet.yaml` holds. The top level governs `pyvet check`. */
export interface ConfigInput extends ProfileSettings {
  readonly version?: 1 | undefined;
  readonly profile?: Profile | undefined;
  /** 3.9 or later. It may be newer than pyvet knows. */
  readonly targetVersion?: PythonVersion | `3.${number}` | undefined;
  readonly exclude?: readonly string[] | undefined;
  /** Whether the configs of ruff, isort and other tools are read. They are by default. */
  readonly toolSettings?: boolean | undefined;
  readonly overrides?: readonly Override[] | undefined;
  /** Governs the `analysis` and `notebook` profiles, so all code that is run. */
  readonly analysis?: ProfileSettings | undefined;
  /** Limits of a run: `timeout` in seconds and `memory` in MiB. */
  readonly executor?:
    | { readonly timeout?: number | undefined; readonly memory?: number | undefined }
    | undefined;
}

/** Checked settings, and where they came from. */
export interface Config extends ConfigInput {
  readonly file?: string;
  /** The folder from which packs and globs start: the file's, or else the working folder. */
  readonly root: string;
  readonly locate?: Locate | undefined;
}
