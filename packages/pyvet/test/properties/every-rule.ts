import { createValidator } from "@pyvet/core";
import { builtInPacks } from "../../src/check/profile-validator.js";

const packs = await Promise.all(
  Object.values(builtInPacks).map(async (load) => (await load()).default),
);
const allOn = Object.fromEntries(Object.keys(builtInPacks).map((name) => [`${name}/*`, "on"]));

/** Runs every built-in rule, even those that no profile turns on. */
export const everyRule = await createValidator({ packs, rules: allOn });

/** The rules' own examples, which reach the code that only a finding does. */
export const examples = everyRule.allRules.flatMap(({ tests }) => [
  ...tests.valid,
  ...tests.invalid,
]);
