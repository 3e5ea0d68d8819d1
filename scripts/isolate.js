// isolated-vm runs the code rules of untrusted packs. On Node 20 it must be compiled, which takes
// minutes, so that waits until something needs it.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { mustRun, progress, root } from "./shell.js";

export function buildIsolate() {
  if (!process.versions.node.startsWith("20.")) return;
  const folder = realpathSync(join(root, "packages/core/node_modules/isolated-vm"));
  if (existsSync(join(folder, "out/isolated_vm.node"))) return;
  progress("compiling isolated-vm, which takes about two minutes");
  mustRun("npm", ["run", "install"], { cwd: folder, shell: process.platform === "win32" });
}

/**
 * Whether a command line is `setup`, or names a pack with code rules.
 * @param {string[]} args
 * @param {string} cwd
 */
export function needsIsolate(args, cwd) {
  const hasCodeRules = (/** @type {string} */ arg) => {
    const pack = resolve(cwd, arg.replace(/^--pack=/, ""));
    if (!["pack.yaml", "rules"].every((name) => existsSync(join(pack, name)))) return false;
    return readdirSync(join(pack, "rules")).some((file) => /\.m?js$/.test(file));
  };
  return args[0] === "setup" || args.some(hasCodeRules);
}
