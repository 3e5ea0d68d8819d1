import type { CodeModule } from "../pack/code-rules.js";
import type { IsolatedRule } from "../rule/loaded-rule.js";
import type { CheckLimits } from "../validator/types.js";
import { ConfigError } from "../yaml/config-error.js";

export interface IsolatedPack {
  readonly rules: readonly IsolatedRule[];
  readonly yamlTexts: readonly { rule: string; file: string }[];
  readonly close: () => Promise<void>;
}

export async function isolatePack(
  name: string,
  folder: string,
  _modules: readonly CodeModule[],
  _limits: CheckLimits,
): Promise<IsolatedPack> {
  throw new ConfigError(`The pack "${name}" has code rules. Trust it by name.`, { file: folder });
}
