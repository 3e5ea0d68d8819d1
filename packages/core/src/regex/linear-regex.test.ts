import fc from "fast-check";
import { expect, test } from "vitest";
import { compileLinear, linearRegex } from "./linear-regex.js";
import { nativeRegex } from "./native-regex.js";

test.each([
  "^(a+)+$",
  "(a|aa)*b",
  "a*a*a*a*a*a*a*a*b",
  `${"(a|a)".repeat(40)}b`,
  "a?".repeat(50) + "a".repeat(50) + "b",
])("%s ends on text that makes backtracking explode", (source) => {
  expect(linearRegex(source)(`${"a".repeat(5000)}!`)).toBe(false);
});

test.each([
  ["^\\w+$", "naïve_名", true],
  ["^[\\w.]+$", "é.x", true],
  ["^\\W$", "é", false],
  ["^\\d$", "٣", true],
  ["^[[:upper:]]+\\z", "AB", true],
  ["(?P<name>a)(?<other>b)", "ab", true],
  ["(?s)a.b", "a\nb", true],
  ["a.b", "a\rb", true],
  ["a$", "a\n", false],
  ["(?i)É", "é", true],
])("%s on %j is %s, as in Rust", (source, text, matches) => {
  expect(linearRegex(source)(text)).toBe(matches);
});

test.each(["(?=a)", "(a)\\1", "[a-z&&b]", "[a[b]]", "(", "\\<a"])("%s is refused", (source) => {
  expect(() => compileLinear(source)).toThrow();
});

test("JavaScript's engine agrees with RE2 wherever it stands in", () => {
  const piece = fc.constantFrom(
    ...String.raw`a b A _ . \. \w \W \s \d \b [ab] [^a] [a-c\d] [\w-] (a|b) (?:ab|) ^ $ | * + ? *? {2} {1,}`.split(
      " ",
    ),
  );
  const source = fc.tuple(fc.constantFrom("", "(?i)"), fc.array(piece, { maxLength: 5 }));
  const text = fc.string({ unit: fc.constantFrom(..."abAB_1. -\n\r\v"), maxLength: 6 });
  fc.assert(
    fc.property(
      source,
      fc.array(text, { minLength: 20, maxLength: 20 }),
      ([flags, pieces], texts) => {
        const expression = flags + pieces.join("");
        const native = nativeRegex(expression);
        fc.pre(native !== undefined && !/[*+?}][*+{]/.test(expression));
        const linear = compileLinear(expression);
        for (const item of texts) expect(native.regex.test(item), item).toBe(linear.test(item));
      },
    ),
  );
});
