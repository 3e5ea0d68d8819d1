import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ConfigError, createValidator } from "@pyvet/core";
import { loadConfig } from "@pyvet/core/config";
import { testPack } from "@pyvet/core/test";
import { parseSpec, SpecError } from "@pyvet/evals";
import { fuzzRuns, repositoryRoot, tempFolder } from "@pyvet/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createProfileValidator } from "../../src/check/profile-validator.js";
import { anyYaml } from "./any-yaml.js";

const read = (...path) => readFileSync(join(repositoryRoot, ...path), "utf8");

/** Gives `load` many texts. It must accept some, and refuse the rest by file and line. */
async function expectAnswers(samples, runs, load) {
  for (const sample of samples) await load(sample);
  const faults = new Map();
  let accepted = 0;
  for (const yaml of fc.sample(anyYaml(samples), fuzzRuns(runs))) {
    try {
      await load(yaml);
      accepted++;
    } catch (error) {
      const isOurs = ConfigError.is(error) || error instanceof SpecError;
      const isLocated = error.file && error.line >= 1 && error.line <= yaml.split(/\r|\n/).length;
      const isLeak = /Cannot read prop|is not a function|is not iterable|call stack/.test(
        error.message,
      );
      if (!isOurs || !isLocated || isLeak)
        faults.set(String(error).slice(0, 200), yaml.slice(0, 900));
    }
  }
  expect([...faults].slice(0, 20)).toEqual([]);
  expect(accepted).toBeGreaterThan(0);
}

const rule = `id: a
severity: warning
message: No $F with $options.names.
language: python
files: ["**/*.py"]
ignores: [vendor/**]
options:
  names:
    default: [old]
    description: The functions.
utils:
  looped:
    inside:
      kind: for_statement
      stopBy: end
      field: body
rule:
  any:
    - pattern: $F($$$ARGS)
    - pattern:
        context: f(a=$F)
        selector: keyword_argument
      nthChild: 2n+1
  not:
    matches: looped
constraints:
  F:
    regex: ^old
fix: new($$$ARGS)
fixSafety: unsafe
tests:
  valid: [new()]
  invalid:
    - code: old(1)
      file: a.py
      fixed: new(1)
      options:
        names: [a]
      context:
        pythonVersion: "3.12"
`;

const manifest = `version: 1
name: team
description: Our rules.
profiles:
  analysis:
    "*": off
    a:
      severity: error
      options:
        names: [older]
`;

const config = `version: 1
profile: project
targetVersion: 3.12
exclude: [vendor/**]
packs: [./team, adk]
rules:
  anti-patterns/bare-except: off
  team/a:
    severity: error
    options:
      names: [older]
overrides:
  - files: [tests/**]
    rules:
      typing/*: off
analysis:
  packs: [./team]
  rules:
    security/forbidden-import:
      options:
        allow: [sklearn]
executor:
  timeout: 30
  memory: 1024
`;

const project = () => tempFolder({ "team/pack.yaml": manifest, "team/rules/a.yaml": rule });

function use(validator) {
  const { diagnostics } = validator.fix("import os\nfor a in b: old(a)\nold(a=1)", {
    file: "a.py",
    unsafe: true,
  });
  const failure = diagnostics.find(({ data }) => data?.failure);
  if (failure) throw new Error(failure.message);
}

test("any YAML is a rule, or a located error", async () => {
  using folder = project();
  const packs = [folder.file("team")];
  writeFileSync(folder.file("team/pack.yaml"), "version: 1\nname: team");
  const builtIn = readdirSync(join(repositoryRoot, "rules/anti-patterns/rules"));
  const samples = builtIn.flatMap((name) => [rule, read("rules/anti-patterns/rules", name)]);
  await expectAnswers(samples, 300, async (yaml) => {
    writeFileSync(folder.file("team/rules/a.yaml"), yaml);
    use(await createValidator({ packs, cache: false }));
    await testPack(packs[0], { cache: false });
  });
});

test("any YAML is a pack's manifest, or a located error", async () => {
  using folder = project();
  await expectAnswers([manifest], 200, async (yaml) => {
    writeFileSync(folder.file("team/pack.yaml"), yaml);
    use(await createValidator({ packs: [folder.file("team")], profile: "analysis", cache: false }));
  });
});

test("any YAML is a config, or a located error", async () => {
  using folder = project();
  await expectAnswers([config], 200, async (yaml) => {
    writeFileSync(folder.file("pyvet.yaml"), yaml);
    const config = await loadConfig(undefined, folder.path);
    for (const profile of [undefined, "analysis"]) {
      use(await createProfileValidator({ config, profile }));
    }
  });
});

test("any YAML is a spec, or a located error", async () => {
  const specs = ["agreed", "beyond"].map((name) => read(`packages/evals/test/project/${name}.yml`));
  await expectAnswers([...specs, read("examples/evals/evals.yml")], 200, async (yaml) =>
    parseSpec(yaml),
  );
});
