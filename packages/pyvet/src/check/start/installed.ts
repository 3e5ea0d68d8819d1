// Bundled code still needs the files of its own package: rules, addons and other entries.
import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

/** The class that `node:module` exports, without the loader of ES modules that it also brings in. */
const Module = module.constructor as unknown as typeof import("node:module");

const folders = new Map([["pyvet", join(__dirname, "..", "..")]]);

/** As `require.resolve` would find it, which is slow to read a manifest's `exports`. */
function folderOf(name: string): string {
  let folder = folders.get(name);
  if (!folder) {
    const modules = module.paths.find((path) => existsSync(`${path}/${name}/package.json`));
    folder = modules
      ? realpathSync.native(`${modules}/${name}`)
      : dirname(require.resolve(`${name}/package.json`));
    folders.set(name, folder);
  }
  return folder;
}

/** What `import.meta.url` stands for in a bundled package's code: its installed entry. */
export function homeOf(name: string): string {
  return pathToFileURL(join(folderOf(name), "dist", "index.js")).href;
}

/** What `createRequire(import.meta.url)` stands for there. */
export function requireOf(name: string): NodeJS.Require {
  const own = Module.createRequire(join(folderOf(name), "dist", "index.js"));
  const { resolve } = own;
  const quick = (id: string): string =>
    id === `${name}/package.json` ? join(folderOf(name), "package.json") : resolve(id);
  own.resolve = Object.assign(quick, resolve);
  return own;
}

/** A script's own `require`, which is asked only for Node's modules. */
export function requireBuiltIn(name: string): unknown {
  return name === "node:module" ? Module : require(name);
}
