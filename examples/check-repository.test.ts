import { fileURLToPath } from "node:url";
import { runPyvet } from "@pyvet/testkit";
import { expect, test } from "vitest";

const cwd = fileURLToPath(new URL("check-repository", import.meta.url));

test("the example has one fault, which its baseline accepts", async () => {
  const check = async (...args) =>
    JSON.parse((await runPyvet(["check", "--format", "json", ...args], { cwd })).stdout);
  expect((await check()).diagnostics).toMatchObject([
    { file: "shop/orders.py", rule: expect.stringMatching(/^security\/sql/) },
  ]);
  expect(await check("--baseline", "pyvet-baseline.json")).toMatchObject({
    diagnostics: [],
    baselined: 1,
  });
});
