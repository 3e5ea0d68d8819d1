import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ruleReference } from "./rule-reference.js";

test("docs/rules.md is current; `node scripts/rule-reference.js` writes it", () => {
  const page = readFileSync(new URL("../docs/rules.md", import.meta.url), "utf8");
  expect(page).toContain("### security/forbidden-import");
  expect(page).toBe(ruleReference());
});
