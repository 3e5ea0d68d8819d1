import { readFileSync } from "node:fs";
import { join } from "node:path";
import { mustRun, progress, root, unlessDone } from "./shell.js";

/** @param {string[]} args */
export function pnpm(...args) {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const npm = ["exec", "--yes", "--loglevel=error", "--", packageManager];
  mustRun("npm", [...npm, "--loglevel=warn", ...args], { shell: process.platform === "win32" });
}

/** Installs the workspace's dependencies, unless the lockfile is the one already installed. */
export function install() {
  const stamp = join(root, "node_modules", ".pyvet-installed");
  return unlessDone(stamp, [join(root, "pnpm-lock.yaml")], () => {
    progress("installing dependencies (the parser compiles, which takes about a minute)");
    pnpm("install", "--frozen-lockfile", "--config.confirmModulesPurge=false");
  });
}
