import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

/**
 * The tsup options that bundle a package's `page/` folder for the browser, if it has one.
 * @param {string} folder the package's
 * @param {string} outDir
 * @returns {import("tsup").Options | undefined}
 */
export function pageOptions(folder, outDir) {
  if (!existsSync(join(folder, "page", "main.tsx"))) return undefined;
  return {
    entry: { page: "page/main.tsx" },
    outDir,
    tsconfig: join(folder, "page", "tsconfig.json"),
    platform: "browser",
    target: "es2022",
    noExternal: [/./],
    splitting: false,
    minify: true,
    esbuildPlugins: [
      {
        name: "licences",
        setup(build) {
          build.onEnd(({ metafile }) => {
            if (!metafile) return;
            const inputs = Object.keys(metafile.inputs).map((input) => resolve(folder, input));
            writeFileSync(resolve(folder, outDir, "..", "page-licences.txt"), licences(inputs));
          });
        },
      },
    ],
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
