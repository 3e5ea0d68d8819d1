import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { list } from "tar";
import { describe, expect, test } from "vitest";
import { entryPoints, listPackages } from "../../scripts/packages.js";
import { tarballOf } from "../../scripts/tarballs.js";

describe.each(listPackages())("the tarball of $name", (item) => {
  const bytes = new Uint8Array(readFileSync(tarballOf(item)));
  const files = new Map();
  list({
    file: tarballOf(item),
    sync: true,
    onReadEntry(entry) {
      const chunks = [];
      files.set(entry.path.replace("package/", ""), chunks);
      entry.on("data", (chunk) => chunks.push(chunk));
    },
  });
  const text = (name) => Buffer.concat(files.get(name)).toString();

  test("is clean under publint", async () => {
    const { messages, pkg } = await publint({ pack: { tarball: bytes.buffer }, level: "warning" });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  test("is clean under attw, for ES modules", async () => {
    const entrypoints = entryPoints(item.manifest).map(({ subpath }) => subpath);
    const result = await checkPackage(createPackageFromTarballData(bytes), { entrypoints });
    expect(result.types).toEqual({ kind: "included" });
    const ofCommonJs = ({ resolutionKind, resolutionOption }) =>
      /node10|cjs/.test(resolutionKind ?? resolutionOption ?? "");
    expect(result.problems.filter((problem) => !ofCommonJs(problem))).toEqual([]);
  });

  test("has its licence and README, and nothing of the workspace", () => {
    const names = [...files.keys()];
    expect(names).toEqual(expect.arrayContaining(["LICENSE", "README.md"]));
    const stray = /(^|\/)(\.|tests?\/|__pycache__|node_modules)|\.test\.|(?<!\.d)\.tsx?$/;
    expect(names.filter((name) => stray.test(name))).toEqual([]);
    expect(text("package.json")).not.toMatch(/"(workspace|link):/);
  });

  test("has declarations that name only packages on which it depends", () => {
    const named = [...files.keys()]
      .filter((name) => name.endsWith(".d.ts"))
      .flatMap((name) => [...text(name).matchAll(/(?:from |import\()"(@pyvet\/[^/"]+|pyvet)/g)])
      .map(([, name]) => name);
    const known = [item.name, ...item.dependencies];
    expect(named.filter((name) => !known.includes(name))).toEqual([]);
  });

  test("has a README whose links work outside the repository", () => {
    const links = [...text("README.md").matchAll(/\]\((?!https:|#)([^)#]+)[^)]*\)/g)];
    const targets = links.map(([, target]) => posix.normalize(target));
    expect(targets.filter((target) => !files.has(target))).toEqual([]);
  });
});
