import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startChatServer, tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { syntheticCohort } from "./cohort/synthetic.js";

async function runExample(name, replies) {
  using runs = tempFolder();
  await using server = await startChatServer(...replies);
  const own = {
    PYVET_MODEL: "scripted",
    OPENAI_BASE_URL: server.baseUrl,
    PYVET_RUNS_DIR: runs.path,
  };
  const main = fileURLToPath(new URL(`${name}/main.js`, import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [main], {
    env: { ...process.env, ...own },
  });
  return {
    lines: stdout.trim().split("\n"),
    prompts: server.requests.map(({ body }) => JSON.stringify(body)),
  };
}

test("the ask example answers a question and its follow-up", async () => {
  const units = "result = df.groupby('region').units.sum()";
  const { lines, prompts } = await runExample("ask", [
    units,
    `${units}.idxmax()`,
    `${units}.idxmin()`,
  ]);
  expect(lines).toEqual(Array(2).fill(expect.stringMatching(/^(North|South|East|West)$/)));
  expect(lines[0]).not.toBe(lines[1]);
  expect(prompts[2]).toContain("idxmax");
});

test("the cohort example gives its four variables and sums itself up", async () => {
  const { lines, prompts } = await runExample("cohort", [
    "result = df[df.case_id.isin(case_ids)][param_keys[0]].mean()",
    "result = (df.HR.dropna() > 100).mean()",
    "result = df.HR.corr(df.SBP)",
    "result = df.merge(cohort).groupby('group').HR.mean().to_dict()",
  ]);
  const [mean, share, correlation, groups] = lines.map((line) => JSON.parse(line).result);
  const rates = syntheticCohort().signals.flatMap(({ HR }) => HR ?? []);
  expect(mean).toBeCloseTo(rates.reduce((a, b) => a + b) / rates.length);
  expect(share).toBeCloseTo(rates.filter((rate) => rate > 100).length / rates.length);
  expect(correlation).toBeLessThan(-0.5);
  expect(groups.emergency - groups.elective).toBeGreaterThan(15);
  expect(prompts[0]).toMatch(
    /Synthetic vital signs: 12 cases.*HR, SBP, SpO2.*1440 x 5.*beats a minute/,
  );
});
