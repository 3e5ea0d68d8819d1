import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { relative } from "node:path";
import { tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { findFiles } from "./find-files.js";
import { createFactFinder } from "./project-facts.js";

const empty = (names) => Object.fromEntries(names.split(/\s+/).map((name) => [name, ""]));

async function find(folder, paths = ["."], options = {}) {
  const files = await findFiles(paths.map(folder.file), { root: folder.path, ...options });
  return files.map((file) => relative(folder.path, file));
}

test("ignores what Git ignores", async () => {
  using folder = tempFolder({
    ".gitignore": "\uFEFFbuild/\r\n*_pb2.py\r\n/top.py\r\nUpper.py\r\n",
    "app/.gitignore": "!keep_pb2.py\n!build/\nlocal.py\n",
    ...empty(`top.py upper.py build/a.py a_pb2.py local.py private.py app/top.py app/local.py
      app/keep_pb2.py app/b_pb2.py app/build/c.py app/build/c_pb2.py .../d.py`),
  });
  const git = (...args) => execFileSync("git", args, { cwd: folder.path, encoding: "utf8" });
  git("init", "-q");
  execFileSync("sh", ["-c", "mkdir -p .git/info; echo private.py >> .git/info/exclude"], {
    cwd: folder.path,
  });
  const expected = git("ls-files", "--others", "--exclude-standard", "*.py").trim().split("\n");
  expect(expected).toContain("app/build/c.py");
  expect(await find(folder)).toEqual(expected.sort());
  expect(await find(folder, ["app"])).toEqual(expected.filter((file) => file.startsWith("app/")));
  expect(await find(folder, ["build", "top.py"])).toEqual(["build/a.py", "top.py"]);
});

test("skips environments, and finds a linked file once", async () => {
  using folder = tempFolder(
    empty("a.py b.pyi c.ipynb d.txt env/pyvenv.cfg env/e.py node_modules/f.py"),
  );
  symlinkSync("a.py", folder.file("0.py"));
  symlinkSync("missing.py", folder.file("broken.py"));
  symlinkSync(".", folder.file("loop"));
  expect(await find(folder, [".", "a.py"])).toEqual(["a.py", "b.pyi", "c.ipynb"]);
});

test.each([["legacy/**"], ["legacy"], ["./legacy/"], ["legacy\\**"], ["*_gen.py"], ["{legacy,x}"]])(
  "excludes %s",
  async (glob) => {
    using folder = tempFolder(empty("a.py legacy/deep/b_gen.py"));
    const named = ["legacy/deep/b_gen.py"];
    expect(await find(folder, ["."], { exclude: [glob] })).toEqual(["a.py"]);
    expect(await find(folder, named, { exclude: [glob] })).toEqual(named);
    expect(await find(folder, named, { exclude: [glob], forceExclude: true })).toEqual([]);
  },
);

test("another project's code is skipped unless it is named", async () => {
  using folder = tempFolder(
    empty("a/_vendor/six.py third_party/b/c.py shop/vendor/models.py vendors/d.py"),
  );
  const own = ["shop/vendor/models.py", "vendors/d.py"];
  expect(await find(folder)).toEqual(own);
  expect(await find(folder, ["a/_vendor", "third_party/b"])).toEqual([
    "a/_vendor/six.py",
    "third_party/b/c.py",
  ]);
  expect(await find(folder, ["a/_vendor/six.py"], { forceExclude: true })).toEqual([]);
  expect(await find(folder, ["."], { exclude: ["!_vendor"] })).toEqual([
    "a/_vendor/six.py",
    ...own,
  ]);
});

test("! makes an exception to exclude", async () => {
  using folder = tempFolder(empty("a.py vendor/b.py vendor/ours.py"));
  const exclude = ["vendor", "!vendor/ours.py"];
  expect(await find(folder, ["."], { exclude })).toEqual(["a.py", "vendor/ours.py"]);
});

test("facts come from the nearest project's top and its src", () => {
  using folder = tempFolder(
    empty(`other.py one/pyproject.toml one/tool.py one/redis/redis.conf one/src/shop/__init__.py
      one/src/shop/parts/a.py one/tests/test_a.py`),
  );
  const factsOf = createFactFinder(folder.path, { toolSettings: false });
  const firstParty = ["shop", "src", "tests", "tool"];
  expect(factsOf(folder.file("one/src/shop"))).toEqual({
    firstParty,
    package: "shop",
    folderHasInit: true,
    parentHasInit: false,
  });
  expect(factsOf(folder.file("one/src/shop/parts"))).toEqual({
    firstParty,
    package: "shop.parts",
    folderHasInit: false,
    parentHasInit: true,
  });
  const packageOf = (path) => factsOf(folder.file(path)).package;
  expect(["one", "one/src", "one/tests"].map(packageOf)).toEqual(["", "", "tests"]);
});

test("an ignore file is refused where matching it would not end", async () => {
  const deep = { [`${"a/".repeat(90)}c.py`]: "" };
  using usual = tempFolder({ ".gitignore": "**/x/**/y/**/*.py", ...deep });
  expect(await find(usual)).toHaveLength(1);
  using hostile = tempFolder({ ".gitignore": `${"**/a/".repeat(30)}b`, ...deep });
  await expect(find(hostile)).rejects.toThrow(/too many \*\* for folders this deep/);
});
