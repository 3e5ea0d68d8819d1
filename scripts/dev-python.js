// Each dev/python/NAME.txt becomes the environment .cache/python/NAME: the linters, and the
// oracles and peers that tests and benchmarks compare pyvet with.
import { readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { mustRun, progress, root, unlessDone } from "./shell.js";

const lists = join(root, "dev", "python");

export function devPythonNames() {
  return readdirSync(lists).map((file) => basename(file, ".txt"));
}

/**
 * Makes the environment where it is missing or outdated.
 * @param {string} name
 * @returns {Promise<string>} its folder of programs
 */
export async function devPython(name) {
  const folder = join(root, ".cache", "python", name);
  const list = join(lists, `${name}.txt`);
  await unlessDone(join(folder, ".stamp"), [list], () => {
    progress(`installing the Python packages of dev/python/${name}.txt`);
    rmSync(folder, { recursive: true, force: true });
    mustRun("python3", ["-m", "venv", folder]);
    mustRun(join(folder, "bin", "python"), ["-m", "pip", "install", "--quiet", "-r", list]);
  });
  return join(folder, "bin");
}
