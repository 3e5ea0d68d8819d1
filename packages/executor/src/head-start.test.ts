import { devProgram } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { headStart } from "./head-start.js";

const python = devProgram("test");

test("the executor runs in the sandbox, within limits that came after the start", async () => {
  await using started = headStart({ python, timeoutMs: 60_000 });
  const data = { df: { rows: [{ n: 3 }, { n: 4 }] } };
  started.prepare({ code: "df['n'].sum()", data });
  const executor = await started.executor({ timeoutMs: 1000 });
  const run = await executor.run("df['n'].sum()", { data });
  expect(run).toMatchObject({ result: 7, isolation: expect.arrayContaining(["landlock"]) });
  expect((await executor.run("while True: pass")).error?.kind).toBe("timeout");
  await started.close();
  await expect(executor.run("1")).rejects.toMatchObject({ code: "closed" });
});

test("a Python that cannot start is reported by the first run", async () => {
  await using started = headStart({ python: "./missing" });
  started.prepare({ code: "1" });
  await expect((await started.executor()).run("1")).rejects.toThrow("There is no Python at");
});
