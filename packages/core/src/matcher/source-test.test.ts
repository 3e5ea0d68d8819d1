import { expect, test } from "vitest";
import { createValidator } from "../index.js";

test.each([0, 1000])("a regex finds the same after %i lines of other code", async (lines) => {
  const rule = { kind: "string", regex: "^\\w*['\"]$options.folders/" };
  const options = { folders: { default: ["/tmp", "/dev"], description: "Folders." } };
  const rules = [JSON.stringify({ id: "r", options, rule })];
  const validator = await createValidator({ packs: [{ name: "t", rules }] });
  const linesOf = (last) =>
    validator.check("x = 'a'\n".repeat(lines) + last).diagnostics.map(({ line }) => line);
  expect(linesOf("f(b'/dev/shm')")).toEqual([lines + 1]);
  expect(linesOf("f('/usr/dev/')")).toEqual([]);
});
