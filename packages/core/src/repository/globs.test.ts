import fc from "fast-check";
import { expect, test } from "vitest";
import { globMatcher } from "./globs.js";

test("simple globs match as they do through minimatch", () => {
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

test.each([
  ["src/**/test_*.{py,pyi}", "src/a/b/test_c.pyi", "lib/src/test_c.py"],
  ["/build/", "build/a/b.py", "src/build/b.py"],
  ["src/(old|gen)", "src/gen/a.py", "src/new/a.py"],
  ["app/[id]", "app/[id]/a.py", "app/id/a.py"],
  ["[!_]*.py", "a.py", "_a.py"],
  ["Copy (1)", "Copy (1)/a.py", "Copy (2)/a.py"],
  ["src/!(keep).py", "src/a.py", "src/keep.py"],
  ["#*", "#a.py", "a.py"],
])("%s matches %s, and not %s", (glob, matched, other) => {
  const matches = globMatcher([glob], "/root");
  expect([matches(`/root/${matched}`), matches(`/root/${other}`)]).toEqual([true, false]);
});

// A matcher that backtracks would not finish any of these.
test.each([
  [`${"*a".repeat(30)}b`, "a".repeat(200), "b"],
  [`${"+(a|aa)".repeat(9)}b`, "a".repeat(200), "b"],
  [`${"**/a/".repeat(30)}b`, `${"a/".repeat(200)}a`, "/b"],
])("no glob hangs a check (%#)", (glob, path, ending) => {
  const matches = globMatcher([glob], "/root");
  expect([matches(`/root/${path}`), matches(`/root/${path}${ending}`)]).toEqual([false, true]);
});

test("braces that multiply are refused", () => {
  expect(() => globMatcher(["{a,aa}".repeat(30)], "/root")).toThrow(/more than 1000 globs/);
});
