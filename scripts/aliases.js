// `pyvet/NAME` is `@pyvet/NAME`. An install from git or from a clone brings one package, and npm
// has nowhere to fetch the others from, so that package passes them on.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { entryPoints, listPackages } from "./packages.js";

/** @param {string} folder The folder at which the `./*` export of `pyvet` points. */
export function writeAliases(folder) {
  for (const item of listPackages().filter(({ name }) => name.startsWith("@pyvet/"))) {
    for (const { specifier } of entryPoints(item.manifest)) {
      const isPack = /^@pyvet\/rules-[^/]+$/.test(specifier);
      const exported = isPack ? ["*", "{ default }"] : ["*"];
      const text = exported.map((names) => `export ${names} from "${specifier}";\n`).join("");
      const file = join(folder, specifier.replace("@pyvet/", ""));
      mkdirSync(dirname(file), { recursive: true });
      for (const extension of [".js", ".d.ts"]) writeFileSync(file + extension, text);
    }
  }
}
