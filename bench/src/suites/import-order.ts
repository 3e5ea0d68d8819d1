import { type Comparison, compareImportOrder } from "../check/compare-import-order.js";
import { pythonFolder, sourceFiles, spread } from "../check/corpus.js";
import type { Report } from "../report.js";

export default async function importOrder(): Promise<Report> {
  const results: Comparison[] = [];
  for (const folder of [pythonFolder("stdlib"), pythonFolder("purelib")]) {
    results.push(...(await compareImportOrder(folder, spread(sourceFiles(folder), 300))));
  }
  const count = (test: (result: Comparison) => boolean): number => results.filter(test).length;
  const share = (test: (result: Comparison) => boolean) => ({
    value: (100 * count(test)) / results.length,
    unit: "%",
  });
  return {
    title: "Import order against ruff",
    method:
      "Both tools fix files spread evenly over Python's standard library and installed packages such as pandas and scipy, ruff with I001. " +
      "Their results are compared as sequences of import statements and blank lines. ruff also reports line wrapping and the space after the imports, which pyvet leaves to a formatter.",
    facts: {
      files: results.length,
      "reported by ruff": count(({ ruffReports }) => ruffReports),
      "of those, for layout alone": count(
        ({ ruffReports, ruffReorders }) => ruffReports && !ruffReorders,
      ),
      "reported by pyvet": count(({ pyvetReports }) => pyvetReports),
      "reported by pyvet and not by ruff": count(
        ({ pyvetReports, ruffReports }) => pyvetReports && !ruffReports,
      ),
    },
    goals: [
      { name: "same order after both fixes", ...share(({ sameOrder }) => sameOrder), atLeast: 99 },
      {
        name: "same verdict, layout aside",
        ...share((result) => result.pyvetReports === result.ruffReorders),
        atLeast: 99,
      },
    ],
  };
}
