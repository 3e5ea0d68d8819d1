import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pageOptions } from "./compile-page.js";
import { listPackages } from "./packages.js";
import { progress, root, unlessDone } from "./shell.js";

const tsconfig = join(root, "tsconfig.base.json");

/**
 * Builds each package whose source changed since its last build.
 * @param {{ only?: string[], types?: boolean }} [options] Declarations take most of a build's
 *   time and no program needs them to run, so they are made on request.
 */
export async function compile({ only = [], types = false } = {}) {
  for (const item of listPackages()) {
    if (only.length > 0 && !only.includes(item.name.replace("@pyvet/", ""))) continue;
    const inputs = [tsconfig, join(item.folder, "package.json"), ...sources(item.folder)];
    const stamp = join(item.folder, "dist", ".stamp");
    await unlessDone(stamp, inputs, () => buildCode(item));
    if (types) await unlessDone(`${stamp}-types`, inputs, () => buildTypes(item));
  }
}

/** @param {string} folder */
function sources(folder) {
  return [join(folder, "src"), join(folder, "page")]
    .filter(existsSync)
    .flatMap((part) => readdirSync(part, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !entry.name.endsWith(".test.ts"))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}

/** @param {import("./packages.js").Package} item */
async function buildCode(item) {
  progress(`building ${item.name}`);
  // Swapped in whole, so that a failed build leaves the last good one.
  await tsup(item, { outDir: "dist.next", clean: true });
  const page = pageOptions(item.folder, "dist.next/page");
  if (page) await tsup(item, page);
  rmSync(join(item.folder, "dist"), { recursive: true, force: true });
  renameSync(join(item.folder, "dist.next"), join(item.folder, "dist"));
}

/** @param {import("./packages.js").Package} item */
async function buildTypes(item) {
  progress(`building the types of ${item.name}`);
  await tsup(item, { dts: { only: true } });
}

/**
 * @param {import("./packages.js").Package} item
 * @param {import("tsup").Options} options
 */
async function tsup(item, options) {
  const { build } = await import("tsup");
  const previous = process.cwd();
  process.chdir(item.folder);
  try {
    await build({
      entry: ["src/index.ts"],
      format: "esm",
      target: "node20",
      removeNodeProtocol: false,
      silent: true,
      config: false,
      tsconfig,
      // esbuild keeps the working folder that it was first loaded in.
      esbuildOptions: (esbuild) => {
        esbuild.absWorkingDir = item.folder;
      },
      ...item.tsup,
      ...options,
    });
  } finally {
    process.chdir(previous);
  }
}
