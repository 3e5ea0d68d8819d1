import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { saveArtifacts } from "./save-artifacts.js";

test("a folder's name that a file or a link has taken gains a number", async () => {
  using elsewhere = tempFolder();
  using out = tempFolder({ file: "mine", "folder/old": "" });
  symlinkSync(elsewhere.path, out.file("link"));
  const artifacts = ["file/a", "file/b", "link/a", "folder/new/a"].map((name) => ({
    name,
    mimeType: "text/plain",
    bytes: Uint8Array.of(49),
  }));
  const paths = (await saveArtifacts(artifacts, out.path)).map(({ path }) => path);
  const expected = ["file (2)/a", "file (2)/b", "link (2)/a", "folder/new/a"];
  expect(paths).toEqual(expected.map((name) => out.file(name)));
  expect(paths.map((path) => readFileSync(path, "utf8"))).toEqual(["1", "1", "1", "1"]);
  expect(readFileSync(out.file("file"), "utf8")).toBe("mine");
  expect(readdirSync(elsewhere.path)).toEqual([]);
});
