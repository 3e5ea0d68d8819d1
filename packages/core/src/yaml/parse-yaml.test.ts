import { nearestName } from "@pyvet/options";
import { tempFolder } from "@pyvet/testkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { ConfigError } from "./config-error.js";
import { parseYaml, readYaml } from "./parse-yaml.js";

const level = z.enum(["off", "error"]);
const schema = z.strictObject({
  name: z.string(),
  items: z.array(z.union([level, z.strictObject({ severity: level })])).optional(),
  any: z.unknown().optional(),
  refused: z.never().optional(),
});
const parse = (text) => parseYaml(text, schema, "a.yaml");

describe("parseYaml", () => {
  test.each([
    ["nmae: a", 'a.yaml:1:1: Unknown key "nmae". Did you mean "name"?'],
    ["name: a\nzzz: 1", 'a.yaml:2:1: Unknown key "zzz". Use one of: name, items, any.'],
    ["{ name: f($A, $B) }", '1:15: Unknown key "$B)". If it follows a comma within { }, put the'],
    ["items: []", "a.yaml:1:1: name: Missing. Give text."],
    ["name: [a]", "a.yaml:1:7: name: Expected text, found a list."],
    ["name: a\nitems: [off, eror]", '2:14: items[1]: Unknown value "eror". Did you mean "error"?'],
    ["name: a\nitems:\n- sevrity: off", '3:3: items[0]: Unknown key "sevrity". Did you mean'],
    ["name: a\nitems:\n- severity: of", '3:13: items[0].severity: Unknown value "of"'],
    ["name: a\nname: b", "a.yaml:2:1: Invalid YAML: Map keys must be unique."],
    [
      "name: if $A: $B",
      'a.yaml:1:7: Invalid YAML: a second ": " on one line. Put the value in quotes.',
    ],
    ["name: a\nitems: [{ seve: off }]", 'Unknown key "seve". Did you mean "severity"?'],
    ["name: a\nany: [{ b: 1, 'b': 2 }]", "a.yaml:2:15: Invalid YAML: Map keys must be unique."],
    ["```yaml\nname: a\n```", "a.yaml:1:1: Invalid YAML: a Markdown fence"],
    ["name:\u00a0a\nany: 1", "a.yaml:1:1: Invalid YAML: the line has a no-break space"],
    ["name: a\n---\nname: b", "more than one YAML document"],
    ["", "Expected a mapping of keys to values, found nothing."],
    ["name: a\nany: &a [*a]", "an alias contains itself"],
    [`name: a\nany: ${"[".repeat(200)}${"]".repeat(200)}`, "nest more than 100"],
    [`name: a\nany: ${"[".repeat(20_000)}${"]".repeat(20_000)}`, "nest more than 100"],
    [`name: a\nany:\n  ${"- ".repeat(30_000)}a\nitems: []`, "a.yaml:3:1: Values nest more"],
    [`name: ${"a".repeat(1 << 20)}`, "larger than 1 MiB"],
  ])("refuses fault %#", (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });

  test("refuses an alias bomb", () => {
    const levels = Array.from({ length: 12 }, (_, n) => `  - &a${n + 1} [${`*a${n},`.repeat(9)}]`);
    expect(() => parse(`name: &a0 a\nany:\n${levels.join("\n")}`)).toThrow(/alias count/);
  });

  test("locates keys and values for later errors, in code points, whatever the line ends", () => {
    const { locate } = parse("\uFEFFname: a\r\nany: {😀: 1, b: [x, y]}\r\n");
    expect(locate(["any", "b"], "key")).toEqual({ file: "a.yaml", line: 2, column: 13 });
    expect(locate(["any", "b", 1])).toEqual({ file: "a.yaml", line: 2, column: 20 });
  });

  test("answers any text with a value or a located error", () => {
    const piece = fc.constantFrom(..."name|: |\n|  |- |[|]|{|}|&a |*a|<<|!!|?|\t|'|x".split("|"));
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
        try {
          return typeof parse(pieces.join("")).value.name === "string";
        } catch (error) {
          return ConfigError.is(error) && error.line >= 1;
        }
      }),
    );
  });
});

test("readYaml names the cause when a file cannot be read", () => {
  using folder = tempFolder({ "a.yaml": Buffer.from("\uFEFFname: a", "utf16le") });
  expect(() => readYaml(folder.file("a.yaml"), schema)).toThrow("Save it as UTF-8");
  expect(() => readYaml(folder.file("b.yaml"), schema)).toThrow("no such file");
  expect(() => readYaml(folder.path, schema)).toThrow("not a file");
});

test.each([
  ["stop_by", "stopBy"],
  ["PATERN", "pattern"],
  ["kidn", "kind"],
  ["x", undefined],
  ["colour", undefined],
])("nearestName(%s) is %s", (name, nearest) => {
  expect(nearestName(name, ["pattern", "stopBy", "kind", "y"])).toBe(nearest);
});
