import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("the HTTP example uploads, runs, downloads and polls", async () => {
  const main = fileURLToPath(new URL("serve/main.js", import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [main]);
  expect(stdout.trim().split("\n")).toEqual([
    "best region: North",
    expect.stringMatching(/^chart: image\/png, \d{4,} bytes$/),
    "refused: data/unknown-column",
    "regions: 3",
  ]);
});
