import { resolve } from "node:path";
import { type Analyzer, createAnalyzer } from "@pyvet/analyzer";
import { checkOptions, type OptionNames, optionsProblem } from "@pyvet/options";
import type { CheckContext } from "../context.js";
import type { CheckResult } from "../diagnostic.js";
import { fixRounds } from "../fix/fix-rounds.js";
import { createTrial } from "../fix/trial.js";
import { loadPacks } from "../pack/load-packs.js";
import type { LoadedPack } from "../pack/load-rules.js";
import { applySettings, profiles } from "../pack/settings.js";
import { warningsOf } from "../rule/loaded-rule.js";
import { type Watcher, watchersOf } from "../watcher/watchers.js";
import type { Locate } from "../yaml/check-shape.js";
import { ConfigError, unknownName } from "../yaml/config-error.js";
import { type Inspection, toDiagnostics } from "./finding.js";
import { contextOf, Inspector, unnamedFile } from "./inspector.js";
import { promptLines } from "./prompt-lines.js";
import { ruleInfo } from "./rule-info.js";
import { createRuleSelector } from "./rule-selector.js";
import type {
  CheckLimits,
  CheckOptions,
  FixOptions,
  PackInfo,
  RuleInfo,
  Validator,
  ValidatorOptions,
} from "./types.js";
import { wantedMembers } from "./wanted-members.js";

const limitNames: OptionNames<CheckLimits> = {
  sourceBytes: true,
  ruleTimeoutMs: true,
  ruleMemoryMb: true,
};
const optionNames: OptionNames<ValidatorOptions> = {
  packs: true,
  profile: true,
  rules: true,
  overrides: true,
  trust: true,
  root: true,
  limits: limitNames,
  cache: true,
  locate: true,
};
const contextNames: OptionNames<CheckContext> = {
  pythonVersion: true,
  oldestPython: true,
  variables: true,
  functions: true,
  prebound: true,
  files: true,
  modules: true,
  members: true,
  returns: true,
  versions: true,
  firstParty: true,
  package: true,
  builtins: true,
  ignoredCodes: true,
  importSorter: true,
  isTest: true,
  isPublished: true,
  takenNames: true,
  readsAnnotations: true,
  folderHasInit: true,
  parentHasInit: true,
  cell: true,
  reaches: true,
  sourceKind: true,
};
const checkNames: OptionNames<CheckOptions> = {
  file: true,
  context: contextNames,
  project: true,
  only: true,
};
const fixNames: OptionNames<FixOptions> = { ...checkNames, unsafe: true };
const byPath: Locate = (path) => ({ file: path.join(".") });

/** Loads packs and applies settings. Any fault in either is a `ConfigError`. */
export async function createValidator(options: ValidatorOptions): Promise<Validator> {
  const problem = optionsProblem("createValidator", options, optionNames);
  if (problem) throw new ConfigError(problem);
  const { profile, locate = byPath } = options;
  if (profile !== undefined && !profiles.includes(profile)) {
    throw unknownName("profile", String(profile), profiles, locate(["profile"]));
  }
  for (const [name, limit] of Object.entries(options.limits ?? {})) {
    if (limit === undefined || (Number.isInteger(limit) && limit > 0)) continue;
    throw new ConfigError(`The limit ${name} must be a whole number above 0, not ${limit}.`);
  }
  const analyzer = await createAnalyzer();
  const packs = await loadPacks(options, analyzer);
  try {
    return await validatorOver(packs, analyzer, options);
  } catch (error) {
    await closePacks(packs);
    throw error;
  }
}

async function closePacks(packs: readonly LoadedPack[]): Promise<void> {
  await Promise.all(packs.map((pack) => pack.close?.()));
}

/** A validator over packs that are already loaded, and that it closes. */
export async function validatorOver(
  packs: readonly LoadedPack[],
  analyzer: Analyzer,
  options: ValidatorOptions,
): Promise<Validator> {
  const { locate = byPath, overrides = [], root = "." } = options;
  const rules = applySettings(
    packs.flatMap((pack) => pack.rules),
    options.rules ?? {},
    (path, part) => locate(["rules", ...path], part),
  );
  const select = await createRuleSelector(rules, overrides, resolve(root), locate);
  const inspector = new Inspector(analyzer, select, options);
  const startFixing = (code: string, given: FixOptions) => {
    const analyze = inspector.versions();
    const context = contextOf(given);
    const rounds = fixRounds(code, {
      unsafe: given.unsafe ?? false,
      trialFor: (module) => createTrial(module, context, analyze),
      result: (inspection) => resultOf(inspection, given),
    });
    return { rounds, read: (text: string) => analyze(text, context) };
  };
  const close = (): Promise<void> => closePacks(packs);
  const manifests = packs.map(({ manifest }) => manifest);
  const overridden = overrides.flatMap((one) => applySettings(rules, one.rules, locate));
  let watchers: readonly Watcher[] | undefined;
  let described: readonly RuleInfo[] | undefined;
  const allRules = (): readonly RuleInfo[] => {
    described ??= rules.map(ruleInfo);
    return described;
  };
  return {
    packs: packs.map(packInfo),
    get allRules() {
      return allRules();
    },
    get rules() {
      return allRules().filter(({ severity }) => severity !== "off") as Validator["rules"];
    },
    get watchers() {
      watchers ??= watchersOf(rules, packs);
      return watchers;
    },
    members: wantedMembers([...rules, ...overridden], manifests),
    promptLines: (context = {}) => promptLines(rules, manifests, context),
    analyze: (code, context, previous) => inspector.analyze(code, context, previous),
    check(code, given = {}) {
      checkOptions("check", given, checkNames);
      return resultOf(inspector.inspect(code, given), given);
    },
    async checkAsync(code, given = {}) {
      checkOptions("checkAsync", given, checkNames);
      return resultOf(await inspector.inspectAsync(code, given), given);
    },
    fix(code, given = {}) {
      checkOptions("fix", given, fixNames);
      const { rounds, read } = startFixing(code, given);
      let step = rounds.next();
      while (!step.done) step = rounds.next(inspector.inspect(read(step.value), given));
      return step.value;
    },
    async fixAsync(code, given = {}) {
      checkOptions("fixAsync", given, fixNames);
      const { rounds, read } = startFixing(code, given);
      let step = rounds.next();
      while (!step.done) step = rounds.next(await inspector.inspectAsync(read(step.value), given));
      return step.value;
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}

function packInfo({
  manifest: { name, description },
  folder,
  rules,
  trusted,
  close,
}: LoadedPack): PackInfo {
  const warnings = rules.flatMap(({ rule }) => warningsOf(rule));
  const isolated = close !== undefined;
  return { name, description, folder, trusted, isolated, ...(warnings.length > 0 && { warnings }) };
}

function resultOf(inspection: Inspection, { file = unnamedFile }: CheckOptions): CheckResult {
  const diagnostics = toDiagnostics(inspection, file);
  return {
    valid: diagnostics.every(({ severity }) => severity !== "error"),
    files: 1,
    diagnostics,
  };
}
