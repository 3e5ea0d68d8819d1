// Much of pyvet runs in child processes, in a script compiled from a cache, or in the sandbox,
// from which V8's coverage and coverage.py can write no report. So the tests run in a copy of the
// repository whose every statement records its line in one shared file.
import { execFileSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../shell.js";
import { markTypeScript } from "./mark-typescript.js";

/** @typedef {{ file: string, offset: number, lines: number[] }} Source */

const isSource = /^(packages|rules)\/[^/]+\/((src|page)\/.+\.tsx?|python\/(?!tests\/).+\.py)$/;
const isTest = /\.(test|d)\.ts$/;
// With lists of its own, the copy would install again, and point the original's folders at itself.
const shared = ["node_modules", "pnpm-lock.yaml", ".cache/python", "dev/python", ".cache/parts"];

/** @param {string} copy */
export const recordIn = (copy) => join(copy, ".cache", "lines-run");

/**
 * Copies the repository into the empty folder `copy`, which shares what is installed.
 * @param {string} copy
 * @returns {Source[]}
 */
export function makeMarkedCopy(copy) {
  const list = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const files = execFileSync("git", list, { cwd: root, encoding: "utf8" })
    .split("\0")
    .filter((file) => file && existsSync(join(root, file)));
  // A package's node_modules holds relative links, which then lead to the copy's packages.
  const links = files
    .filter((file) => file.endsWith("/package.json"))
    .map((file) => join(dirname(file), "node_modules"))
    .filter((folder) => existsSync(join(root, folder)));
  for (const path of [...files, ...links]) {
    cpSync(join(root, path), join(copy, path), { recursive: true, verbatimSymlinks: true });
  }
  shareInstalls(copy);
  const sources = files.filter((file) => isSource.test(file) && !isTest.test(file));
  return mark(copy, sources);
}

/** @param {string} copy */
export function shareInstalls(copy) {
  for (const path of shared) {
    rmSync(join(copy, path), { recursive: true, force: true });
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    if (existsSync(join(root, path))) symlinkSync(join(root, path), join(copy, path));
  }
}

/**
 * @param {string} copy
 * @param {string[]} files
 */
function mark(copy, files) {
  const record = recordIn(copy);
  let size = 0;
  const sources = files.map((file) => {
    const source = readFileSync(join(copy, file), "utf8");
    const offset = size;
    size += source.split("\n").length + 1;
    if (file.endsWith(".py")) return { file, offset, lines: [] };
    const { code, lines } = markTypeScript(source, offset, record, file);
    writeFileSync(join(copy, file), code);
    return { file, offset, lines };
  });
  writeFileSync(record, Buffer.alloc(size));
  // Some tests start the sandbox as another user.
  chmodSync(copy, 0o755);
  chmodSync(record, 0o666);

  const modules = sources.filter(({ file }) => file.endsWith(".py"));
  const offsets = Object.fromEntries(modules.map(({ file, offset }) => [join(copy, file), offset]));
  const python = join(root, ".cache", "python", "test", "bin", "python");
  const args = [join(root, "scripts", "line-coverage", "mark_python.py"), record];
  const input = JSON.stringify(offsets);
  const lines = JSON.parse(execFileSync(python, args, { input, encoding: "utf8" }));
  for (const module of modules) module.lines = lines[join(copy, module.file)];
  return sources;
}
