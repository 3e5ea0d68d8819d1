import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { inCache } from "./cache-folder.js";
import type { FetchOptions } from "./progress.js";
import type { Runtime } from "./runtime-types.js";

const name = "node-llama-cpp";
const version = "3.22.3";

/** The builds for a CPU or for Metal. Those for CUDA and Vulkan are many times as large. */
const builds: Record<string, string> = {
  "linux x64": "linux-x64",
  "linux arm64": "linux-arm64",
  "darwin x64": "mac-x64",
  "darwin arm64": "mac-arm64-metal",
  "win32 x64": "win-x64",
  "win32 arm64": "win-arm64",
};

/** The project's own node-llama-cpp, or else a copy that is installed into the cache once. */
export async function loadRuntime(options: FetchOptions): Promise<Runtime> {
  try {
    return await import(name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw error;
  }
  const folder = inCache(options, `${name}-${version}-${process.platform}-${process.arch}`);
  if (!existsSync(folder)) await install(folder, options);
  return import(pathToFileURL(join(folder, "runtime.mjs")).href);
}

async function install(folder: string, { onProgress, signal }: FetchOptions): Promise<void> {
  const build = builds[`${process.platform} ${process.arch}`];
  const otherwise = `Install ${name} in your project, or use a model server.`;
  if (!build) throw new Error(`There is no ready build of llama.cpp for this system. ${otherwise}`);
  onProgress?.({ message: `installing ${name}, which runs the model` });
  await mkdir(dirname(folder), { recursive: true });
  const cwd = await mkdtemp(`${folder}.partial-`);
  try {
    const dependencies = { [name]: version, [`@${name}/${build}`]: version };
    await writeFile(join(cwd, "package.json"), JSON.stringify({ dependencies }));
    await writeFile(join(cwd, "runtime.mjs"), `export * from "${name}";\n`);
    const args = ["install", "--prefix=.", "--omit=optional", "--ignore-scripts", "--no-audit"];
    await promisify(execFile)("npm", args, { cwd, signal, shell: process.platform === "win32" });
    await rename(cwd, folder);
  } catch (cause) {
    // Another process may have finished first.
    if (existsSync(folder)) return;
    const said = (cause as Error).message.trim().slice(0, 500);
    throw new Error(`npm could not install ${name}: ${said}\n${otherwise}`, { cause });
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
