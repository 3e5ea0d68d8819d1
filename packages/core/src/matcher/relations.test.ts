import { expect, test } from "vitest";
import { createValidator } from "../index.js";

const messagesOf = async (rule, message, code) => {
  const rules = [JSON.stringify({ id: "r", rule, message })];
  const validator = await createValidator({ packs: [{ name: "t", rules }] });
  return validator.check(code).diagnostics.map((diagnostic) => diagnostic.message);
};

test("a search of the whole file is made once for each captured text, and captures anew", async () => {
  const has = { pattern: "$A = $V", stopBy: "end" };
  const rule = { pattern: "f($A)", inside: { kind: "module", stopBy: "end", has } };
  // Searched each time, this would pass the limit on steps.
  const code = `${"f(a)\nf(b)\nf(c)\n".repeat(2000)}a = 1\nc = 3\n`;
  const messages = await messagesOf(rule, "$A is $V", code);
  expect(messages).toEqual(Array(2000).fill(["a is 1", "c is 3"]).flat());
});

test("the links of a chain share the way up only with those that captured the same", async () => {
  const rule = {
    kind: "identifier",
    pattern: "$A",
    inside: { stopBy: "end", kind: "assignment", has: { field: "left", pattern: "$A" } },
  };
  const chain = Array(100).fill("a + b").join(" + ");
  const messages = await messagesOf(rule, "$A", `a = ${chain}\nb = ${chain}\n`);
  expect(messages).toEqual([...Array(101).fill("a"), ...Array(101).fill("b")]);
});

test("a long search among siblings still ends at its stop", async () => {
  const statement = (pattern) => ({ kind: "expression_statement", has: { pattern } });
  const follows = { ...statement("start($N)"), stopBy: statement("stop()") };
  const uses = "use()\n".repeat(40);
  const code = `start(1)\n${uses}stop()\n${uses}start(2)\n${uses}`;
  const messages = await messagesOf({ ...statement("use()"), follows }, "$N", code);
  expect(messages).toEqual([...Array(40).fill("1"), ...Array(40).fill("2")]);
});
