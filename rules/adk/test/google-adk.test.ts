import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { createValidator } from "@pyvet/core";
import { devProgram } from "@pyvet/testkit";
import { expect, test } from "vitest";
import adk from "../src/index.js";
import { cases } from "./cases.js";

// To confirm another release, name an interpreter that has it.
const python = process.env.PYVET_ADK_PYTHON ?? devProgram("adk");
const probe = fileURLToPath(new URL("probe.py", import.meta.url));
const real = JSON.parse(
  execFileSync(python, [probe], { input: JSON.stringify(cases), encoding: "utf8" }),
);

async function check(target: string) {
  const rules = { adk: { options: { target } } };
  const validator = await createValidator({ packs: [adk], profile: "adk-tool", rules });
  return cases.map(({ code }) => validator.check(code));
}

function predict({ diagnostics }) {
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  const has = (list, ...ids) => list.some(({ rule }) => ids.includes(rule.replace("adk/", "")));
  if (has(errors, "unreachable-parameter", "generator-tool")) return "uncallable";
  if (errors.length > 0) return "undeclared";
  if (has(diagnostics, "unconverted-argument")) return "unconverted";
  return has(diagnostics, "default-value") ? "default dropped" : "works";
}

const byCase = (outcomes) => Object.fromEntries(cases.map(({ name }, i) => [name, outcomes[i]]));

test.each(["gemini", "vertex"])(
  `foretells what ADK ${real.version} does on %s`,
  async (backend) => {
    const results = await check(`${backend}-${real.version}`);
    expect(byCase(results.map(predict))).toEqual(byCase(real[backend]));
  },
);

test(`what is portable without a warning works on ADK ${real.version}`, async () => {
  const results = await check("portable");
  const clean = cases.flatMap(({ name }, i) =>
    results[i].diagnostics.length > 0 ? [] : [[name, real.gemini[i], real.vertex[i]]],
  );
  expect(clean.length).toBeGreaterThan(20);
  expect(clean).toEqual(clean.map(([name]) => [name, "works", "works"]));
});
