import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/**
 * An esbuild plugin that writes the licences of a bundle's libraries to a file.
 * @param {string} folder the package's
 * @param {string} file From that folder. If its name had "licence" in it, pnpm would take it for the
 *   package's own, and pack no LICENSE.
 * @returns {NonNullable<import("tsup").Options["esbuildPlugins"]>[number]}
 */
export function licencePlugin(folder, file) {
  return {
    name: "licences",
    setup(build) {
      build.onEnd(({ metafile }) => {
        if (!metafile) return;
        const inputs = Object.keys(metafile.inputs).map((input) => resolve(folder, input));
        mkdirSync(dirname(resolve(folder, file)), { recursive: true });
        writeFileSync(resolve(folder, file), licences(inputs));
      });
    },
  };
}

/**
 * The bundled libraries' licences, which must travel with their code.
 * @param {string[]} inputs
 */
function licences(inputs) {
  const library = /^.*node_modules[\\/]((?:@[^\\/]+[\\/])?[^\\/]+)/;
  const folders = new Map(
    inputs.flatMap((input) => {
      const [folder, name] = library.exec(input) ?? [];
      return folder ? [[folder, name]] : [];
    }),
  );
  return [...folders]
    .map(([folder, name]) => {
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      if (!file) throw new Error(`${name} has no licence file, so it cannot be bundled.`);
      return `${name}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
    })
    .join("\n---\n\n");
}
