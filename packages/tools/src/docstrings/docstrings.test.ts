import { fuzzRuns } from "@pyvet/testkit";
import fc from "fast-check";
import { expect, it } from "vitest";
import { extractDocstringInfo } from "./extract.js";
import { formatDocstring } from "./format.js";
import { docstringStyles } from "./types.js";

const written = {
  google: `Scale it.

Args:
    size (dict[str, (int, int)]): How big: any
        size.
    *rest: More.

Returns:
    int: The total.

Raises:
    ValueError: If empty.`,
  numpy: `Scale it.

Parameters
----------
size : dict[str, (int, int)]
    How big: any
    size.
*rest
    More.

Returns
-------
int
    The total.

Raises
------
ValueError
    If empty.`,
  sphinx: `Scale it.

:param size: How big: any
    size.
:type size: dict[str, (int, int)]
:param *rest: More.
:returns: The total.
:rtype: int
:raises ValueError: If empty.`,
};
const headings = { google: "Example:\n", numpy: "Examples\n--------\n", sphinx: "Example::\n\n" };
const parts = {
  description: "Scale it.",
  parameters: [
    { name: "size", type: "dict[str, (int, int)]", description: "How big: any\nsize." },
    { name: "*rest", type: "", description: "More." },
  ],
  returns: "int: The total.",
  raises: [{ type: "ValueError", description: "If empty." }],
};

it.each(docstringStyles)("writes %s", (style) => {
  const { description, parameters, returns, raises } = parts;
  expect(formatDocstring(description, parameters, returns, style, raises)).toBe(written[style]);
});

it.each(docstringStyles)("reads %s as it is pasted from a file", (style) => {
  const text = `${written[style]}\n\n${headings[style]}    >>> f(1)\n    2\n\n    >>> f(2)\n    4`;
  const pasted = `  r"""${text.replaceAll("\n", "\r\n\t")}\r\n\t"""`;
  expect(extractDocstringInfo(pasted, style.toUpperCase())).toEqual({
    ...parts,
    examples: [">>> f(1)\n2", ">>> f(2)\n4"],
  });
});

it.each([
  ["google", "Args:\n    a (int): One.\n    b: Two."],
  ["google", "Args:\n    a (int): One.\n\n    b: Two."],
  ["google", "Sum.\n\nArgs:\na (int): One.\nb: Two.\n\nNote:\n    Slow."],
  ["google", "Args:\n    a (int): One.\n    b: Two.\nReturns: Three."],
  ["sphinx", ":param int a: One.\n:arg b: Two.\n\nSlow."],
])("reads the parameters in %s %j", (style, text) => {
  expect(extractDocstringInfo(text, style).parameters).toEqual([
    { name: "a", type: "int", description: "One." },
    { name: "b", type: "", description: "Two." },
  ]);
});

it("keeps other sections in the description", () => {
  const { description } = extractDocstringInfo(
    "Sum.\n\nArgs:\n  a: One.\n\nNote:\n  Slow.",
    "google",
  );
  expect(description).toBe("Sum.\n\nNote:\n  Slow.");
});

it("reads back what it writes", () => {
  const word = fc.constantFrom(
    "total",
    "e.g.",
    "(rows)",
    "a:",
    "Note:",
    ":class:`A`",
    "é",
    "x[0",
    "-",
    "None",
  );
  const line = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(" "));
  const text = fc
    .tuple(fc.array(line, { maxLength: 3 }), fc.constantFrom("\n", "\n\n"))
    .map(([lines, gap]) => lines.join(gap));
  const name = fc.constantFrom("x", "*args", "**options", "returns", "args", "type", "x, y");
  const type = fc.constantFrom(
    "",
    "int, optional",
    "Callable[[int], str]",
    "a.B | None",
    "Literal['a:b']",
  );
  const info = fc.record({
    description: text,
    parameters: fc.uniqueArray(fc.record({ name, type, description: text }), {
      selector: (it) => it.name,
    }),
    returns: text,
    raises: fc.array(fc.record({ type: fc.constantFrom("OSError", "a.Error"), description: text })),
  });
  fc.assert(
    fc.property(info, fc.constantFrom(...docstringStyles), (given, style) => {
      const { description, parameters, returns, raises } = given;
      const docstring = formatDocstring(description, parameters, returns, style, raises);
      expect(extractDocstringInfo(docstring, style)).toEqual({ ...given, examples: [] });
    }),
    { numRuns: fuzzRuns(1000) },
  );
});

it("refuses parts that would not be read back", () => {
  expect(() => formatDocstring("Sum.\n\nArgs:\n    a: One.", [], "", "google")).toThrow(
    "description",
  );
  expect(() => formatDocstring("Sum.", [], "", "epytext")).toThrow("google, numpy, sphinx");
});
