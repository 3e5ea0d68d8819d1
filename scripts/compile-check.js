import { readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { licencePlugin } from "./licences.js";

/** @typedef {import("./packages.js").Package} Package */

/** Libraries that are large and seldom needed, or that find files of their own, with their users. */
const unbundled = {
  "iconv-lite": "@pyvet/core",
  "write-file-atomic": "@pyvet/core",
  "jsonc-parser": "@pyvet/core",
  "web-tree-sitter": "@pyvet/analyzer",
};

/**
 * Whether the script of `pyvet check` holds a copy of a package's code.
 * @param {Package} item
 */
export const isInCheckScript = ({ name }) => /^@pyvet\/(analyzer|core|rules-.+)$/.test(name);

/**
 * The tsup options that make `pyvet check` one script, and its starter another. See
 * packages/pyvet/src/check/start.ts, which gives the script `homeOf` and `importModule`.
 * @param {Package} command the `pyvet` package
 * @param {Package[]} all
 * @param {string} outDir
 * @returns {import("tsup").Options}
 */
export function checkOptions(command, all, outDir) {
  return {
    entry: { script: "src/check/script.ts", start: "src/check/start.ts" },
    outDir,
    format: "cjs",
    noExternal: [/./],
    splitting: false,
    minifyWhitespace: true,
    plugins: [
      {
        name: "script-as-function",
        renderChunk: (code, { path }) =>
          path.endsWith("script.cjs")
            ? { code: `(function (module, require, homeOf, importModule) {${code}\n})` }
            : undefined,
      },
    ],
    esbuildPlugins: [
      licencePlugin(command.folder, join(outDir, "notices.txt")),
      {
        name: "installed-files",
        setup(build) {
          build.onResolve({ filter: /^[a-z-]+$/ }, ({ path }) =>
            path in unbundled ? { path, namespace: "unbundled" } : undefined,
          );
          build.onLoad({ filter: /./, namespace: "unbundled" }, ({ path }) => {
            const home = `homeOf("${unbundled[/** @type {keyof typeof unbundled} */ (path)]}")`;
            const load = `require("node:module").createRequire(${home})`;
            return { contents: `module.exports = ${load}("${path}");` };
          });
          build.onLoad({ filter: /\.[jt]s$/ }, ({ path }) => {
            const owner = all.find(({ folder }) => path.startsWith(folder + sep));
            if (!owner) return undefined;
            // What `--data` needs is the executor's, and stays a module.
            const contents = readFileSync(path, "utf8")
              .replaceAll("import.meta.url", `homeOf("${owner.name}")`)
              .replace(
                /await import\((?=\w|"node:|"\.\.\/data\/context\.js")/g,
                "await importModule(",
              );
            return { contents, loader: "ts" };
          });
        },
      },
    ],
  };
}
