import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { testModel } from "@pyvet/testkit";
import { expect, test } from "vitest";

// A small model may be wrong about any case, so this asks for a well-formed outcome.
test.skipIf(!testModel("small"))(
  "a real model writes a spec with a SQLite fixture",
  { timeout: 900_000 },
  async () => {
    const main = fileURLToPath(new URL("generate-spec/main.js", import.meta.url));
    const env = { ...process.env, PYVET_MODEL_THREADS: "1" };
    const { stdout } = await promisify(execFile)(process.execPath, [main, testModel("small")], {
      env,
    });
    expect(stdout).toContain("setup: shop_fixtures.open_shop\n\nshop.stock_of:\n  fixture: [db]");
    expect(stdout).toMatch(/inputs: \{item: "[^"]*"\}/);
    const [, passed, total] = /(\d+) of (\d+) cases pass/.exec(stdout).map(Number);
    expect(total).toBe(stdout.match(/- case:/g).length);
    expect(total - passed).toBe(stdout.split("# Possible bug").length - 1);
    expect(stdout).toMatch(/Mutation score \d+% \(\d+ of [1-9]/);
  },
);
