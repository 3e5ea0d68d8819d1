import { runPyvet } from "@pyvet/testkit";
import { expect, test } from "vitest";

test("help lists the commands", async () => {
  const { status, stdout } = await runPyvet(["--help"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^ +check .*^ +run .*^ +doctor /ms);
});

test("a misspelt command exits 2 with the nearest one", async () => {
  expect(await runPyvet(["chek"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("check"),
  });
});

test("doctor reports the layers that a run has", async () => {
  const doctor = JSON.parse((await runPyvet(["doctor", "--format", "json"])).stdout);
  const run = JSON.parse((await runPyvet(["run", "-", "--format", "json"], { input: "1" })).stdout);
  expect(doctor).toMatchObject({ sandbox: true, isolation: run.isolation });
  expect(run.isolation).toEqual(expect.arrayContaining(["landlock", "seccomp"]));
});

test("setup names the interpreter and its libraries", async () => {
  const { status, stdout } = await runPyvet(["setup"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Python is ready: .*python.*pandas \d/s);
});
