import { readdirSync } from "node:fs";
import { tempFolder } from "@pyvet/testkit";
import { expect, test, vi } from "vitest";
import { cachedInspection } from "./inspection-cache.js";

test("however many requests differ, only some are kept", async () => {
  using folder = tempFolder();
  const python = { path: process.execPath, cacheFolder: folder.path };
  const inspection = {
    pythonVersion: "3.12.1",
    boundNames: {},
    installedModules: [],
    versions: {},
    modules: {},
    attributes: {},
  };
  const inspect = vi.fn(async () => ({ inspection, folders: [] }));
  for (let at = 0; at < 70; at++) await cachedInspection(python, { modules: [`m${at}`] }, inspect);
  expect(readdirSync(folder.file("inspections"))).toHaveLength(64);
  await cachedInspection(python, { modules: ["m69"] }, inspect);
  expect(inspect).toHaveBeenCalledTimes(70);
});
