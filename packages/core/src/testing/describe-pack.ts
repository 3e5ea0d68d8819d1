import type { PackSource } from "../pack/types.js";
import { openPackForTest, type PackTestOptions } from "./test-pack.js";

/**
 * Declares a vitest test for each example of each rule, and one that fails for a rule that lacks a
 * valid or an invalid example. Await it at the top of a test file.
 */
export async function describePack(
  source: PackSource,
  options: PackTestOptions = {},
): Promise<void> {
  const { afterAll, describe, test } = await import("vitest");
  const pack = await openPackForTest(source, options);
  describe(pack.name, () => {
    afterAll(pack.close);
    for (const rule of pack.rules) {
      describe(rule.id, () => {
        for (const expected of ["valid", "invalid"] as const) {
          if (rule.tests[expected].length === 0) {
            test(expected, () => Promise.reject(new Error(`Add an example to tests.${expected}.`)));
          }
          for (const example of rule.tests[expected]) {
            test(`${expected}: ${JSON.stringify(example.code.slice(0, 70))}`, async () => {
              const fault = await pack.run(rule, example, expected);
              if (fault) throw new Error(`${fault}\n\n${example.code}`);
            });
          }
        }
      });
    }
  });
}
