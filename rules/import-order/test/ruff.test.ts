import { join } from "node:path";
import { expect, test } from "vitest";
import { compareImportOrder } from "../../../bench/src/check/compare-import-order.js";
import { pythonFolder, sourceFiles, spread } from "../../../bench/src/check/corpus.js";

test.each([
  ["stdlib", "asyncio"],
  ["purelib", "statsmodels/tools"],
  ["purelib", "pandas/io/formats"],
] as const)("sorts %s/%s as ruff does", async (base, name) => {
  const folder = join(pythonFolder(base), name);
  const results = await compareImportOrder(folder, spread(sourceFiles(folder), 10));
  expect(results.some(({ ruffReorders }) => ruffReorders)).toBe(true);
  expect(results.filter((one) => !one.sameOrder || one.pyvetReports !== one.ruffReorders)).toEqual(
    [],
  );
});
