import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { tempFolder } from "@pyvet/testkit";
import { expect, test } from "vitest";
import { entryFile } from "./entry-file.js";

const content = Buffer.from("some content");

test("an entry answers only to its own key", () => {
  using folder = tempFolder();
  const file = folder.file("packs/a");
  entryFile(file, "key é").write(content);
  expect(entryFile(file, "key é").read()).toEqual(content);
  for (const key of ["", "key", "key é more"]) expect(entryFile(file, key).read()).toBeUndefined();
});

test("no changed byte and no cut makes an entry give other content", () => {
  using folder = tempFolder();
  const file = folder.file("packs/a");
  const entry = entryFile(file, "key");
  entry.write(content);
  const whole = readFileSync(file);
  for (const at of whole.keys()) {
    for (const damaged of [whole.with(at, whole[at] ^ 1), whole.subarray(0, at)]) {
      writeFileSync(file, damaged);
      expect([undefined, content]).toContainEqual(entry.read());
    }
  }
});

test("an entry that cannot be written is a miss", () => {
  using folder = tempFolder({ packs: "" });
  const entry = entryFile(folder.file("packs/a"), "key");
  entry.write(content);
  expect(entry.read()).toBeUndefined();
});

test("a write sweeps old entries once a day, and nothing else", () => {
  const swept = ["code-v18.1.0-x64/a", "code-v20.1.0-arm64/old", "check-1/a.json", "packs/old"];
  const others = ["python-1f/pyvenv.cfg", "code-samples/a.py", "notes"];
  const recent = "code-v20.1.0-arm64/recent";
  using folder = tempFolder(
    Object.fromEntries([...swept, ...others, recent].map((name) => [name, ""])),
  );
  const age = (name) => utimesSync(folder.file(name), 1000, 1000);
  const afterWrite = () => {
    entryFile(folder.file("packs/new"), "key").write(content);
    return readdirSync(folder.path, { recursive: true });
  };
  [...swept, ...others].forEach(age);
  const left = afterWrite();
  expect(left).toEqual(expect.arrayContaining([...others, recent, "packs/new"]));
  for (const name of [...swept, "code-v18.1.0-x64"]) expect(left).not.toContain(name);
  age(recent);
  expect(afterWrite()).toContain(recent);
  age("pyvet-swept");
  expect(afterWrite()).not.toContain(recent);
});
