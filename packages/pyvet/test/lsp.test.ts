import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { LanguageClient, pyvetScript, runPyvet, tempFolder } from "@pyvet/testkit";
import { afterAll, describe, expect, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";

const rule = (keys) => JSON.stringify({ severity: "warning", ...keys }, null, 1);
const pack = {
  "pyvet.yaml": "packs: [./team]\nexclude: [vendor]\n",
  "team/pack.yaml": "version: 1\nname: team\n",
  "team/rules/old.yaml": rule({
    id: "old",
    message: "It is old.",
    note: "Use new.",
    url: "https://example.com/old",
    rule: { pattern: "old($A)" },
    fix: "timezone($A)",
    imports: ["datetime.timezone"],
  }),
};

/** A project, and a server that an editor has started in it. */
async function startEditor(files, flags = [], capabilities = {}) {
  const folder = tempFolder(files);
  const command = [process.execPath, pyvetScript, "lsp", "--stdio", ...flags];
  const client = await LanguageClient.start(command, folder.path, capabilities);
  const uriOf = (name) => (name.includes(":") ? name : pathToFileURL(folder.file(name)).href);
  const texts = new Map();
  let version = 0;
  const answer = async (name) =>
    (await client.until(uriOf(name), (sent) => sent.version === version)).diagnostics;
  const until = async (name, passes) =>
    (await client.until(uriOf(name), (sent) => passes(sent.diagnostics))).diagnostics;
  return {
    folder,
    client,
    uriOf,
    until,
    untilSaid: (name, text) => until(name, (all) => all.some((one) => one.message.includes(text))),
    open(name, text = readFileSync(folder.file(name), "utf8")) {
      const languageId = name.endsWith(".yaml") ? "yaml" : "python";
      texts.set(name, text);
      const textDocument = { uri: uriOf(name), languageId, version: ++version, text };
      client.notify("textDocument/didOpen", { textDocument });
      return answer(name);
    },
    change(name, ...changes) {
      for (const change of changes) {
        const textDocument = { uri: uriOf(name), version: ++version };
        client.notify("textDocument/didChange", { textDocument, contentChanges: [change] });
      }
      return answer(name);
    },
    save(name, text) {
      writeFileSync(folder.file(name), text);
      client.notify("textDocument/didSave", { textDocument: { uri: uriOf(name) } });
    },
    actions: (name, range, only) =>
      client.request("textDocument/codeAction", {
        textDocument: { uri: uriOf(name) },
        range,
        context: { diagnostics: [], only },
      }),
    applied: (name, { edit }) =>
      TextDocument.applyEdits(
        TextDocument.create("", "", 0, texts.get(name)),
        edit.changes?.[uriOf(name)] ?? edit.documentChanges[0].edits,
      ),
    async [Symbol.asyncDispose]() {
      const status = await client.close();
      folder[Symbol.dispose]();
      expect(status).toBe(0);
    },
  };
}

const span = (line, from, to) => ({
  start: { line, character: from },
  end: { line, character: to },
});
const ofOld = (diagnostics) => diagnostics.filter(({ code }) => code === "team/old");

describe("in one project", async () => {
  const editor = await startEditor({
    ...pack,
    "vendor/a.py": "old(1)\n",
    "inner/pyvet.yaml": "rules: { security: off }\n",
    "same.py": "import os, sys\ndef f(a=[]):\n    return eval(a), old(sys)\n",
    "user.py": "from shared import json\n",
  });
  afterAll(() => editor[Symbol.asyncDispose]());
  const titled = async (name, range, title) =>
    (await editor.actions(name, range)).find((action) => action.title.startsWith(title));

  test("the findings are those of pyvet check", async () => {
    const ran = await runPyvet(["check", "same.py", "--format=json"], { cwd: editor.folder.path });
    const expected = JSON.parse(ran.stdout).diagnostics.map((one) => [one.rule, one.line - 1]);
    const shown = await editor.open("same.py");
    expect(expected.length).toBeGreaterThan(3);
    expect(shown.map(({ code, range }) => [code, range.start.line])).toEqual(expected);
    expect(ofOld(shown)[0]).toMatchObject({
      severity: 2,
      source: "pyvet",
      message: "It is old.\nUse new.",
      codeDescription: { href: "https://example.com/old" },
    });
  });

  test("findings follow typing, and go when the file is closed", async () => {
    expect(await editor.open("typed.py", "\n")).toEqual([]);
    const keys = [..."old(1)"].map((text, at) => ({ range: span(0, at, at), text }));
    const half = await editor.change("typed.py", ...keys.slice(0, 4));
    expect(half).toMatchObject([{ code: "syntax/invalid" }]);
    expect(ofOld(await editor.change("typed.py", ...keys.slice(4)))).toHaveLength(1);
    editor.client.notify("textDocument/didClose", {
      textDocument: { uri: editor.uriOf("typed.py") },
    });
    await editor.until("typed.py", (all) => all.length === 0);
  });

  test("a cursor beside a finding gets the actions of its line", async () => {
    await editor.open("beside.py", "print(old(1), old(2))\nprint(3)\n");
    const fixes = async (range) =>
      (await editor.actions("beside.py", range)).filter(({ title }) => title === "Fix team/old");
    expect(await fixes(span(0, 0, 0))).toHaveLength(2);
    expect(await fixes(span(0, 7, 7))).toHaveLength(1);
    expect(await fixes(span(1, 0, 0))).toEqual([]);
  });

  test.each([
    ["lf", "", "\n"],
    ["crlf", "", "\r\n"],
    ["cr", "", "\r"],
    ["bom é #", "\uFEFF", "\r\n"],
  ])("places and fixes are right beside wide characters, with %s", async (name, mark, end) => {
    const file = `${name}.py`;
    const line = 'print("é😀", old("😀"))';
    const shown = ofOld(await editor.open(file, `${mark}${line}${end}${line}${end}`));
    const ranges = [span(0, 13 + mark.length, 22 + mark.length), span(1, 13, 22)];
    expect(shown.map(({ range }) => range)).toEqual(ranges);
    const fixed = line.replace("old", "timezone");
    const head = `${mark}from datetime import timezone${end}`;
    const fix = await titled(file, ranges[1], "Fix team/old");
    expect(fix).toMatchObject({ kind: "quickfix", isPreferred: true });
    expect(editor.applied(file, fix)).toBe(`${head}${line}${end}${fixed}${end}`);
    const [all, other] = await editor.actions(file, ranges[0], ["source.fixAll"]);
    expect([all.kind, other]).toEqual(["source.fixAll.pyvet", undefined]);
    expect(editor.applied(file, all)).toBe(`${head}${fixed}${end}${fixed}${end}`);
  });

  test.each([
    ["old(1)", "old(1)  # pyvet: ignore[team/old]"],
    ["old(1)  # pyvet: ignore[a/b]\r\n", "old(1)  # pyvet: ignore[a/b, team/old]\r\n"],
    ['if 1:\r\n  old("""\r\n""")', 'if 1:\r\n  # pyvet: ignore[team/old]\r\n  old("""\r\n""")'],
    ["old(1) + \\\n  2", "# pyvet: ignore[team/old]\nold(1) + \\\n  2"],
    [
      '#!/bin/python\n"""\n""", old(1)',
      '#!/bin/python\n"""\n""", old(1)  # pyvet: ignore[team/old]',
    ],
  ])("the comments offered for %j silence it", async (code, expected) => {
    const file = `quiet${code.length}.py`;
    const [{ range }] = ofOld(await editor.open(file, code));
    const onLine = editor.applied(file, await titled(file, range, "Ignore team/old on"));
    const inFile = editor.applied(file, await titled(file, range, "Ignore team/old in"));
    expect(onLine).toBe(expected);
    expect(inFile.startsWith("#!")).toBe(code.startsWith("#!"));
    for (const text of [onLine, inFile]) {
      const left = await editor.change(file, { text });
      expect(left.filter((one) => /^(team|syntax)/.test(one.code))).toEqual([]);
    }
  });

  test("fixing all keeps an import that another file takes", async () => {
    await editor.open("shared.py", "import json\nimport os\n");
    const [all] = await editor.actions("shared.py", span(0, 0, 0), ["source.fixAll.pyvet"]);
    expect(editor.applied("shared.py", all)).toBe("import json\n");
  });

  test("each file has its own config, and some are not checked", async () => {
    const code = "eval(input())\nold(1)\n";
    const codes = async (name) => (await editor.open(name, code)).map((one) => one.code).join();
    expect(await codes("inner/a.py")).not.toMatch(/team|security/);
    expect(await codes("untitled:Untitled-1")).toMatch(/security.*team/);
    for (const name of ["vendor/a.py", "env/site-packages/a.py", "git:/a.py"]) {
      expect(await codes(name)).toBe("");
    }
  });

  test("a rule's YAML shows its faults as it is typed", async () => {
    const file = "team/rules/new.yaml";
    expect(await editor.open(file, 'id: new\r\nrule: { regex: "😀", kind: cal }')).toMatchObject([
      {
        severity: 1,
        range: { start: { line: 1, character: 27 } },
        message: expect.stringContaining("call"),
      },
    ]);
    const text = "id: new\nrule: { pattern: print(...) }\ntests:\n  invalid:\n    - print(1)\n";
    expect(await editor.change(file, { text })).toMatchObject([
      { severity: 2, range: { start: { line: 1 } }, message: expect.stringContaining("$$$") },
      { severity: 1, range: span(4, 6, 14), message: "Expected a diagnostic, but got none." },
    ]);
    expect(await editor.change(file, { text: text.replace("...", () => "$$$") })).toEqual([]);
    expect(await editor.open("rules/other.yaml", "a: b: c")).toEqual([]);
  });
});

test("a saved rule or config takes effect, and a broken one is shown", async () => {
  await using editor = await startEditor({ ...pack, "a.py": "old(1)\n" });
  const file = "team/rules/old.yaml";
  await editor.open("a.py");
  editor.save(file, pack[file].replace("It is old", "It is ancient"));
  await editor.untilSaid("a.py", "ancient");
  editor.save(file, "id: old\nrule: { kind: cal }");
  const [unchecked] = await editor.untilSaid("a.py", "has not checked");
  expect(unchecked.relatedInformation[0].location.uri).toBe(editor.uriOf(file));
  await editor.untilSaid(file, '"cal"');
  // No editor tells of these changes.
  writeFileSync(editor.folder.file(file), pack[file]);
  await editor.untilSaid("a.py", "It is old");
  await editor.until(file, (all) => all.length === 0);
  writeFileSync(editor.folder.file("pyvet.yaml"), "pakcs: []");
  await editor.untilSaid("pyvet.yaml", '"packs"');
  await editor.untilSaid("a.py", "has not checked");
  editor.save("pyvet.yaml", "packs: []");
  expect(ofOld(await editor.until("a.py", (all) => all[0]?.code))).toEqual([]);
});

test("a change by another program to a file that a finding rests on is noticed", async () => {
  const taint = { sources: [{ pattern: "input()" }], sinks: [{ pattern: "print($SINK)" }] };
  await using editor = await startEditor({
    ...pack,
    "team/rules/flow.yaml": rule({ id: "flow", taint }),
    "ruff.toml": 'extend = "base.toml"',
    "base.toml": 'exclude = ["a.py"]',
    "ask.py": "def ask():\n    return 1\n",
    "a.py": "import sys\nimport os\n\nfrom ask import ask\n\nprint(ask(), os, sys)\nprint(ask())\n",
  });
  expect(await editor.open("a.py")).toEqual([]);
  const hook = "repos: [{ hooks: [{ id: ruff, files: ^lib/ }] }]";
  const [warning, note] = [2, 3];
  for (const [name, text, id, severity] of [
    ["base.toml", 'lint.select = ["I"]', "unsorted-imports", warning],
    [".pre-commit-config.yaml", hook, "unsorted-imports", note],
    [".github/workflows/ci.yml", "run: ruff check .", "unsorted-imports", warning],
    ["Makefile", "lint:\n\truff check --config other.toml .", "unsorted-imports", note],
    ["ask.py", "def ask():\n    return input()\n", "flow", warning],
  ]) {
    mkdirSync(dirname(editor.folder.file(name)), { recursive: true });
    writeFileSync(editor.folder.file(name), text);
    await editor.until("a.py", (all) =>
      all.some((one) => one.code.endsWith(id) && one.severity === severity),
    );
  }
});

test("a trace is related information, and follows an unsaved edit to another file", async () => {
  const taint = { sources: [{ pattern: "input()" }], sinks: [{ pattern: "print($SINK)" }] };
  await using editor = await startEditor({
    ...pack,
    "team/rules/flow.yaml": rule({ id: "flow", taint }),
    "ask.py": 'def ask():\r\n    return "😀" + input()\r\n',
    "a.py": "from ask import ask\n\nprint(ask())\n",
  });
  const flows = (all) => all.filter(({ code }) => code === "team/flow");
  const [{ relatedInformation: steps }] = flows(await editor.open("a.py"));
  expect(steps[0].location).toEqual({ uri: editor.uriOf("ask.py"), range: span(1, 18, 25) });
  expect(steps.at(-1).location.uri).toBe(editor.uriOf("a.py"));
  await editor.open("ask.py");
  await editor.change("ask.py", { text: "def ask():\n    return 1\n" });
  await editor.until("a.py", (all) => flows(all).length === 0);
});

const codeRule = (word) => `export default {
  id: "where", severity: "info", message: "m",
  check({ report }) {
    globalThis.console?.log("Content: noise");
    report({ start: 0, end: 1 }, { message: "${word} " + typeof process });
  },
};`;

test.each([
  [[], "undefined"],
  [["--trust", "team"], "object"],
])("with the flags %j, a code rule sees process as %s, and is reloaded", async (flags, type) => {
  const file = "team/rules/where.mjs";
  await using editor = await startEditor({ ...pack, [file]: codeRule("first") }, flags);
  expect(await editor.open("a.py", "1\n")).toMatchObject([{ message: `first ${type}` }]);
  editor.save(file, codeRule("second"));
  await editor.untilSaid("a.py", `second ${type}`);
});

test("fixing all is worked out when it is chosen, for a version of the text", async () => {
  const capabilities = {
    workspace: { workspaceEdit: { documentChanges: true } },
    textDocument: { codeAction: { resolveSupport: { properties: ["edit"] } } },
  };
  await using editor = await startEditor({}, [], capabilities);
  await editor.open("a.py", "print(1)\nimport os\nprint(2)\n");
  const [offered] = await editor.actions("a.py", span(0, 0, 0));
  expect(offered.edit).toBeUndefined();
  const { edit } = await editor.client.request("codeAction/resolve", offered);
  const range = { start: { line: 1, character: 0 }, end: { line: 2, character: 0 } };
  expect(edit.documentChanges).toEqual([
    { textDocument: { uri: editor.uriOf("a.py"), version: 1 }, edits: [{ range, newText: "" }] },
  ]);
});
