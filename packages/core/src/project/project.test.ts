import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { tempFolder } from "@pyvet/testkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { Folders } from "../repository/folders.js";
import { createValidator } from "../validator/create-validator.js";
import { trackDependencies } from "./dependencies.js";
import { importedNames } from "./imported-names.js";
import { openProject, projectOnDisk } from "./open-project.js";
import { cachedScanner } from "./scan-cache.js";

function write(root, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
}

const rule = `
id: a
taint: { sources: [{ pattern: source() }], sinks: [{ pattern: sink($SINK) }] }`;
const helper = "def run(a):\n    sink(a)\n";
const caller = "from db import run\nrun(source())\n";

test.each([
  ["import a.b as c, d  # e", ["a.b", "d"]],
  [
    "\uFEFFfrom . import a\r\nfrom ..b import (\r\n  c,  # (d)\r\n  e as f,\r\n)",
    [".", ".a", "..b", "..b.c", "..b.e"],
  ],
  ["def f():\n\tfrom a \\\n import b, \\\n c", ["a", "a.b", "a.c"]],
  ["from .import a\nif b: import c; import d", [".", ".a", "c", "d"]],
  ["important = 1", []],
  ["important = 1\rimport a\nb = 'import'\nfrom c import d", ["a", "c", "c.d"]],
])("%j imports %j", (text, names) => expect([...importedNames(text)]).toEqual(names));

test("a verdict holds until a caller comes, changes or goes", async () => {
  using folder = tempFolder();
  const root = folder.path;
  const validator = await createValidator({ packs: [{ name: "t", rules: [rule] }] });
  const track = async (options) => trackDependencies(await openProject({ root, ...options }));
  const check = async (options) => {
    const { project, asked } = (await track(options)).record();
    const { diagnostics } = validator.check(helper, { file: join(root, "db.py"), project });
    return { count: diagnostics.length, holds: async () => (await track()).holds(asked) };
  };
  write(root, { "pyproject.toml": "", "db.py": helper });
  const alone = await check();
  write(root, { "other.py": "run(source())" });
  expect([alone.count, await alone.holds()]).toEqual([0, true]);
  write(root, { "web/views.py": caller });
  const called = await check();
  expect([await alone.holds(), called.count, await called.holds()]).toEqual([false, 1, true]);
  expect((await check({ exclude: ["web"] })).count).toBe(0);
  const clean = caller.replace("source()", "'x'");
  expect((await check({ unsaved: new Map([[join(root, "web/views.py"), clean]]) })).count).toBe(0);
  write(root, { "web/views.py": clean });
  expect(await called.holds()).toBe(false);
  const neverSaved = new Map([[join(root, "new/views.py"), caller]]);
  expect((await check({ unsaved: neverSaved })).count).toBe(1);
});

/** Gives the test a cache of its own, and a clock by which no file is too fresh for it. */
function settleFiles(cache) {
  vi.stubEnv("PYVET_CACHE_DIR", cache);
  vi.setSystemTime(Date.now() + 60_000);
  onTestFinished(() => void vi.useRealTimers().unstubAllEnvs());
}

test("a scan asks again only about the files that changed, whatever was asked in between", () => {
  using folder = tempFolder({ "a.py": "a", "b.py": "" });
  settleFiles(folder.file("cache"));
  const paths = ["a.py", "b.py"].map((name) => folder.file(name));
  const read = vi.fn((path) => readFileSync(path, "utf8"));
  const scan = (...args) => cachedScanner(folder.path, paths, new Folders())(...args);
  expect(scan("text", read)).toEqual(["a", ""]);
  expect(scan("text", read)).toEqual(["a", ""]);
  write(folder.path, { "b.py": "b" });
  expect(scan("name", basename)).toEqual(["a.py", "b.py"]);
  expect(scan("text", read)).toEqual(["a", "b"]);
  expect(read.mock.calls.flat()).toEqual([...paths, paths[1]]);
});

test("no number of searches pushes the index of imports out of the cache", () => {
  using folder = tempFolder({ "a.py": "" });
  settleFiles(folder.file("cache"));
  const read = vi.fn(() => "os");
  for (const [before, after] of [
    [70, 0],
    [70, 70],
    [0, 0],
  ]) {
    const scan = cachedScanner(folder.path, [folder.file("a.py")], new Folders());
    for (let n = 0; n < before; n++) scan(`contains a${n}`, () => "");
    expect(scan("imports", read)).toEqual(["os"]);
    for (let n = 0; n < after; n++) scan(`contains b${n}`, () => "");
  }
  expect(read).toHaveBeenCalledOnce();
});

test("a scan keeps nothing of a file that changed after the command began", () => {
  using folder = tempFolder({ "a.py": "new" });
  const began = new Folders();
  settleFiles(folder.file("cache"));
  const paths = [folder.file("a.py")];
  cachedScanner(folder.path, paths, began)("text", () => "old");
  expect(cachedScanner(folder.path, paths, new Folders())("text", () => "new")).toEqual(["new"]);
});

test("a package's importers are found under each of its names, and as files come and go", async () => {
  using folder = tempFolder({
    "app/pyproject.toml": "",
    "app/db/__init__.py": "",
    "app/db/near.py": "from . import run",
    "app/far.py": "import db",
    "app/odd.py": "import db.__init__",
    "app/other.py": "import web.db",
  });
  settleFiles(folder.file("cache"));
  const root = folder.file("app");
  const importers = async () =>
    (await projectOnDisk({ root, cache: true }, new Folders()))
      .importers(root, join(root, "db/__init__.py"), "")
      .map((path) => basename(path));
  expect(await importers()).toEqual(["near.py", "far.py", "odd.py"]);
  rmSync(join(root, "odd.py"));
  write(root, { "far.py": "", "new.py": "from db import run" });
  expect(await importers()).toEqual(["near.py", "new.py"]);
});

test("an untrusted rule follows values through the project, and reads nothing else", async () => {
  using folder = tempFolder();
  const root = join(folder.path, "app");
  const others = ["../outside.py", "notes.txt", "link.py"].map((name) => join(root, name));
  write(folder.path, {
    "outside.py": "a = 1",
    "app/notes.txt": "a = 1",
    "app/pyproject.toml": "",
    "app/db.py": helper,
    "app/views.py": caller,
    "pack/pack.yaml": "version: 1\nname: t",
    "pack/rules/a.js": `export default {
      id: "a", severity: "error", message: "Reached.",
      check({ module, flow, project, report }) {
        const trace = flow.tracer({ isSource: ({ node }) => node.text === "source()" });
        const read = ${JSON.stringify(others)}.filter((file) => project.module(file));
        for (const call of module.nodesOfKind("call")) {
          const origin = trace(call.field("arguments"));
          if (origin) report(call, { trace: origin.trace, data: { read } });
        }
      },
    };`,
  });
  symlinkSync("notes.txt", join(root, "link.py"));
  await using validator = await createValidator({ packs: [join(folder.path, "pack")] });
  const options = { file: join(root, "db.py"), project: await openProject({ root }) };
  const { diagnostics } = await validator.checkAsync(helper, options);
  expect(validator.packs[0].isolated).toBe(true);
  expect(diagnostics).toMatchObject([{ line: 2, message: "Reached.", data: { read: [] } }]);
  expect(diagnostics[0].trace[0]).toMatchObject({
    file: join(root, "views.py"),
    line: 2,
    column: 5,
  });
}, 60_000);
