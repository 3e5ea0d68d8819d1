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

test.each(["\\w", "\\W", "\\d", "\\D", "\\s", "\\S", "[\\w-.]", "[^\\s\\d]", "(?i)[^\\w]"])(
  "%s matches the same ASCII characters as its Unicode form",
  (source) => {
    const characters = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
    const whole = compileLinear(source);
    expect(characters.filter(linearRegex(source))).toEqual(characters.filter((c) => whole.test(c)));
  },
);

test.each(["(?=a)", "(a)\\1", "[a-z&&b]", "[a[b]]", "(", "\\<a"])("%s is refused", (source) => {
  expect(() => compileLinear(source)).toThrow();
});
