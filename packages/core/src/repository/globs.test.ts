import fc from "fast-check";
import { expect, test } from "vitest";
import { globMatcher } from "./globs.js";

test("simple globs match as they do through picomatch", () => {
  const glob = fc.constantFrom("*.pyi", "a", "__init__.py", "*_gen.py", ".hidden");
  const name = fc.constantFrom("a", "ab", "x.pyi", ".y.pyi", "__init__.py", "b_gen.py", ".hidden");
  fc.assert(
    fc.property(glob, fc.array(name, { minLength: 1, maxLength: 3 }), (simple, names) => {
      const path = `/root/${names.join("/")}`;
      expect(globMatcher([simple], "/root")(path)).toBe(
        globMatcher([simple, "no/where"], "/root")(path),
      );
    }),
  );
});

test("outside the folder, only the file's own name counts", () => {
  expect(globMatcher(["*.pyi"], "/root")("/other/a.pyi")).toBe(true);
  expect(globMatcher(["other", "other/**"], "/root")("/other/a.pyi")).toBe(false);
});
