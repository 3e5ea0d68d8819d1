import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createValidator } from "../index.js";
import { checkSource } from "./check-source.js";

const rename = "id: old\nseverity: warning\nmessage: Old.\nrule: { pattern: old() }\nfix: new()";
const undefinedName = {
  id: "undefined",
  severity: "error",
  message: "Undefined.",
  check({ module, report }) {
    for (const { name, node, variable } of module.references) {
      if (!variable && !["old", "new"].includes(name)) report(node, { message: name });
    }
  },
};
const validator = await createValidator({ packs: [{ name: "t", rules: [rename, undefinedName] }] });
const check = (file, content, fix) => checkSource(validator, Buffer.from(content), { file, fix });

describe("source", () => {
  test.each([
    ["a BOM and CRLF", "\uFEFFold()  # é\r\nx = 1\r\n", "utf8"],
    ["no last line end", "old()", "utf8"],
    ["a declared encoding", "#!/bin/python\n# -*- coding: latin-1 -*-\nold()  # é\n", "latin1"],
  ])("a fix keeps %s", async (_, text, encoding) => {
    const result = await check("a.py", Buffer.from(text, encoding), "safe");
    const output = Buffer.from(text.replace("old", "new"), encoding);
    expect(result).toEqual({ findings: [], fixed: 1, output });
  });

  test.each([
    [Buffer.from("x = 1\ny = 'é'", "latin1"), "syntax/invalid", 2, "not valid UTF-8"],
    [Buffer.from("\uFEFFx = 1", "utf16le"), "syntax/invalid", 1, "not valid UTF-8"],
    ["# coding: klingon\n", "syntax/invalid", 1, '"klingon" is unknown'],
    [Buffer.alloc(11 << 20, "\n"), "syntax/too-large", 1, "larger than 10 MB"],
  ])("unreadable source %# is a finding", async (content, rule, line, message) => {
    const { findings } = await check("a.py", content, "safe");
    expect(findings).toMatchObject([{ rule, line, message: expect.stringContaining(message) }]);
  });
});

describe("notebooks", () => {
  const notebook = (...sources) => {
    const cells = sources.map((source) => ({ cell_type: "code", source: source.split(/(?<=\n)/) }));
    const title = { cell_type: "markdown", source: "old()" };
    return JSON.stringify({ cells: [title, ...cells], metadata: { n: "N" } }, null, 1).replace(
      '"N"',
      "1.0",
    );
  };
  const places = async (...sources) =>
    (await check("a.ipynb", notebook(...sources))).findings.map(
      ({ cell, line, column, message }) => `${cell}:${line}:${column} ${message}`,
    );

  test("cells share names, and a finding has its cell and line", async () => {
    const text = notebook("a = 1", "a\nb = a + c");
    const [finding, ...rest] = (await check("a.ipynb", text)).findings;
    expect(rest).toEqual([]);
    expect(finding).toMatchObject({ cell: 3, line: 2, column: 9, sourceLine: "b = a + c" });
    expect(text.split("\n")[finding.fileLine - 1]).toContain("b = a + c");
  });

  test.each([
    "%matplotlib inline\n!pip install x \\\n  y\nlen?\n?len",
    "pip install pandas",
    "for i in [1]:\n    !echo {i} it's",
    "files = !ls\n%time total = 1\nfiles, total",
    "%%bash\nls | wc -l",
    "%%time\nx = 1\nx",
    "x = 1\ny = (x\n  % x\n  != x)\ns = '''\n!not ( a magic #'''\n%pwd",
    "  x = 1\n  x",
    "from __future__ import annotations",
    "await new()",
  ])("IPython's own syntax passes: %j", async (source) => {
    expect(await places("z = 1", source, "z")).toEqual([]);
  });

  test("a syntax error stays in its cell", async () => {
    expect(await places("x = 1", "def f():", "y = 2")).toEqual([expect.stringMatching(/^3:1:/)]);
  });

  test("a fix changes nothing but its cell's source", async () => {
    const text = notebook("%%time\nold()\n!ls", "%%bash\nold()", "x = 'é'\r\nold()\r\n");
    const { output, fixed } = await check("a.ipynb", text, "safe");
    expect(fixed).toBe(2);
    expect(output.toString()).toBe(
      notebook("%%time\nnew()\n!ls", "%%bash\nold()", "x = 'é'\r\nnew()\r\n"),
    );
  });

  test.each([
    "",
    "{",
    "[]",
    '{"cells": [{"cell_type": "code", "source": 1}]}',
    "[".repeat(100_000),
  ])("broken notebook %# is a finding", async (text) => {
    expect((await check("a.ipynb", text)).findings).toMatchObject([{ rule: "syntax/invalid" }]);
  });

  test("a notebook of format 3 is named for what it is", async () => {
    const { findings } = await check("a.ipynb", '{"nbformat": 3, "worksheets": []}');
    expect(findings).toMatchObject([{ message: expect.stringContaining("old format 3") }]);
  });

  test("any cells give findings that lie inside a cell", async () => {
    const piece = fc.constantFrom(..."old()|\n|\n|%x|!y|'''|(|)|\\|  |if a:|#|%%time".split("|"));
    const source = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(""));
    await fc.assert(
      fc.asyncProperty(fc.array(source, { maxLength: 3 }), async (sources) => {
        const { findings, output } = await check("a.ipynb", notebook(...sources), "safe");
        expect(String(output)).not.toContain("__pyvet");
        for (const { cell, line, endLine } of findings) {
          expect(line).toBeLessThanOrEqual(endLine);
          expect(endLine).toBeLessThanOrEqual(sources[cell - 2].split("\n").length);
        }
      }),
    );
  });

  test("the extension's letter case does not matter", async () => {
    expect((await check("A.IPYNB", notebook("x = 1\nawait x"))).findings).toEqual([]);
  });

  test("a message cites a line within its cell, and never a magic's stand-in", async () => {
    const { findings } = await check("a.ipynb", notebook("x = 1", "y = 1\nif y:\nz = 1"));
    expect(findings[0].message).toMatch(/on line 2 of cell 3$/);
    const quote = {
      ...undefinedName,
      check({ module, report }) {
        const { node } = module.references.at(-1);
        report(node, { message: `From ${module.valuesOf(node)[0].text}.` });
      },
    };
    const quoting = await createValidator({ packs: [{ name: "t", rules: [quote] }] });
    const result = await checkSource(quoting, Buffer.from(notebook("x = !ls\nx")), {
      file: "a.ipynb",
    });
    expect(result.findings[0].message).toBe("From an IPython command.");
  });
});
