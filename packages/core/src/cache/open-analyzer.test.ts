import { writeFileSync } from "node:fs";
import { createAnalyzer } from "@pyvet/analyzer";
import { tempFolder } from "@pyvet/testkit";
import { afterEach, expect, test, vi } from "vitest";
import { openAnalyzer } from "./open-analyzer.js";

vi.mock("@pyvet/analyzer", { spy: true });

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test("the addon waits only under the very Node that has loaded it", async () => {
  using folder = tempFolder({ node: "one" });
  vi.stubEnv("PYVET_CACHE_DIR", folder.file("cache"));
  vi.spyOn(process, "execPath", "get").mockReturnValue(folder.file("node"));
  // Files that have only just changed have no stamp.
  vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3_600_000);
  const waits = async () => {
    await openAnalyzer(true);
    return vi.mocked(createAnalyzer).mock.lastCall.length > 0;
  };
  expect([await waits(), await waits()]).toEqual([false, true]);
  writeFileSync(folder.file("node"), "another");
  expect(await waits()).toBe(false);
});
