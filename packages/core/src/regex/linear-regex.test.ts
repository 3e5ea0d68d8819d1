import fc from "fast-check";
import { expect, test } from "vitest";
import { compileLinear, linearRegex } from "./linear-regex.js";

test.each([
  "^(a+)+$",
  "(a|aa)+b",
  "a*a*a*a*a*a*a*a+b",
  `${"(a|a)".repeat(40)}b`,
  `${"a?".repeat(50)}${"a".repeat(50)}b`,
])("%s ends on text that makes backtracking explode", (source) => {
  expect(linearRegex(source)(`b!${"a".repeat(5000)}!`)).toBe(false);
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

test("the short cuts agree with RE2", () => {
  const atoms = String.raw`a b A _ é . \. \- \w \W \s \d \x61 \x{1F600} [ab] [^a] [a-c\d] [\w-] [^\x00-\x7f] (a|b) (?:ab|)`;
  const piece = fc.oneof(
    fc.constantFrom("^", "$", "|", "\\b"),
    ...Array(3).fill(
      fc
        .tuple(
          fc.constantFrom(...atoms.split(" ")),
          fc.constantFrom("", "", "", "*", "+", "?", "*?", "{2}", "{1,}"),
        )
        .map((parts) => parts.join("")),
    ),
  );
  const source = fc
    .tuple(fc.constantFrom("", "(?i)"), fc.array(piece, { maxLength: 4 }))
    .map(([flags, pieces]) => flags + pieces.join(""));
  const text = fc.string({ unit: fc.constantFrom(..."aabAB_1. -\n\r\vé😀"), maxLength: 5 });
  fc.assert(
    fc.property(source, fc.array(text, { minLength: 30, maxLength: 30 }), (expression, texts) => {
      const linear = compileLinear(expression);
      expect(texts.filter(linearRegex(expression))).toEqual(
        texts.filter((item) => linear.test(item)),
      );
    }),
  );
});
