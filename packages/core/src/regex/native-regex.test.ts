import fc from "fast-check";
import { expect, test } from "vitest";
import { compileLinear } from "./linear-regex.js";
import { hintOf } from "./native-regex.js";

test.each([
  ["^\\w*['\"]+(?:/tmp|/var)[/'\"]", "x = '/var/a'", "x = '/usr/a'"],
  ["^ab?cde$", "a cde", "ab cd"],
  ["[\\x{202A}-\\x{202E}]", "a\u202Bb", "ab"],
])("the hint of %s passes %j and not %j", (source, passed, refused) => {
  expect([passed, refused].map((text) => hintOf(source).test(text))).toEqual([true, false]);
});

test("a hint passes every source of which a part matches", () => {
  const parts = "a b ab . [ab] [^a] \\w \\b ^ $ | a? b* a{2} (a|b) (?:ab)+ (a|b*) (a(b|$)) é \\.";
  const expression = fc.array(fc.constantFrom(...parts.split(" ")), { minLength: 1, maxLength: 4 });
  const text = fc.string({ unit: fc.constantFrom("a", "b", "é", ".", "\n"), maxLength: 5 });
  fc.assert(
    fc.property(expression, text, text, (items, inner, around) => {
      const source = items.join("");
      if (!compileLinear(source).test(inner)) return;
      expect(hintOf(source)?.test(around + inner + around)).not.toBe(false);
    }),
    { numRuns: 3000 },
  );
});
