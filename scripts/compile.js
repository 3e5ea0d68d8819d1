import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeAliases } from "./aliases.js";
import { pageOptions } from "./compile-page.js";
import { licencePlugin } from "./licences.js";
import { listPackages } from "./packages.js";
import { digestOf, isStamped, progress, root, unlessDone } from "./shell.js";

const tsconfig = join(root, "tsconfig.base.json");

/** What every build depends on. The lockfile stands for the libraries that get bundled. */
const recipe = [
  tsconfig,
  join(root, "pnpm-lock.yaml"),
  ...["compile", "compile-page", "aliases", "licences"].map((name) =>
    join(root, "scripts", `${name}.js`),
  ),
];

/**
 * Builds each package whose source changed since its last build.
 * @param {{ only?: string[], types?: boolean }} [options] Declarations take most of a build's
 *   time and no program needs them to run, so they are made on request.
 */
export async function compile({ only = [], types = false } = {}) {
  const all = listPackages();
  const chosen = all.filter(
    ({ name }) => only.length === 0 || only.includes(name.replace("@pyvet/", "")),
  );
  for (const item of chosen) {
    // The aliases in `pyvet` follow every package's exports.
    const manifests = (item.name === "pyvet" ? all : [item]).map(manifestFile);
    const inputs = [...recipe, ...manifests, ...sources(item.folder)];
    await unlessDone(stampFile(item), inputs, () => buildCode(item));
  }
  if (types) await buildTypes(chosen, all);
}

/** @param {import("./packages.js").Package} item */
const manifestFile = ({ folder }) => join(folder, "package.json");

/** @param {import("./packages.js").Package} item */
const stampFile = ({ folder }) => join(folder, "dist", ".stamp");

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
  await tsup(item, {
    outDir: "dist.next",
    clean: true,
    esbuildPlugins: item.tsup?.noExternal
      ? [licencePlugin(item.folder, "dist.next/notices.txt")]
      : [],
  });
  const page = pageOptions(item.folder, "dist.next/page");
  if (page) await tsup(item, page);
  if (item.name === "pyvet") writeAliases(join(item.folder, "dist.next", "aliases"));
  rmSync(join(item.folder, "dist"), { recursive: true, force: true });
  renameSync(join(item.folder, "dist.next"), join(item.folder, "dist"));
}

/**
 * @param {import("./packages.js").Package[]} chosen
 * @param {import("./packages.js").Package[]} all An inferred type may come from any of them.
 */
async function buildTypes(chosen, all) {
  const inputs = all.flatMap((item) => [manifestFile(item), ...sources(item.folder)]);
  const digest = digestOf([tsconfig, ...inputs]);
  const stamps = chosen.map(({ folder }) => join(folder, "dist", ".stamp-types"));
  if (stamps.every((stamp) => isStamped(stamp, digest))) return;
  progress("building the types");
  const { writeDeclarations } = await import("./declarations.js");
  writeDeclarations(chosen);
  for (const stamp of stamps) writeFileSync(stamp, digest);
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
