import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { repositoryRoot } from "@pyvet/testkit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { sampleFiles, testMainJob } from "./main-job.js";
import { createProject } from "./project.js";

async function urlOfCommit(project) {
  const commit = await project.output("git", "-C", repositoryRoot, "rev-parse", "HEAD");
  return `git+${pathToFileURL(repositoryRoot).href.replace(/\/$/, "")}#${commit.trim()}`;
}

describe("an install of the checkout's commit from its git URL", () => {
  const project = createProject(sampleFiles);
  beforeAll(async () => project.install(await urlOfCommit(project)));
  afterAll(() => project[Symbol.dispose]());

  testMainJob(project);

  test("has the parser's addon", async () => {
    const backend = await project.evaluate(`
      import { createAnalyzer } from "pyvet/analyzer";
      console.log(JSON.stringify((await createAnalyzer()).backend));`);
    expect(backend).toBe("native");
  });

  test("runs an untrusted pack's code rules in the isolate", async () => {
    const example = join(repositoryRoot, "examples/custom-pack");
    cpSync(example, project.file("team-pack"), { recursive: true });
    const rules = await project.evaluate(`
      import { createValidator } from "pyvet/core";
      const validator = await createValidator({ packs: ["./team-pack"] });
      const { diagnostics } = await validator.checkAsync("def f(a, b, c, d, e, f, g, h, i): ...");
      console.log(JSON.stringify(diagnostics));
      await validator.close();`);
    expect(JSON.stringify(rules)).toContain("many-parameters");
  });
});
