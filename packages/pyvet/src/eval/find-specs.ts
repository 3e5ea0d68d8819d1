import { readFile, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { loadSpec, type Spec } from "@pyvet/evals";

/** Folders that hold nothing of the user's own. */
export const foreignFolders: string[] = ["node_modules", "site-packages", "__pycache__"];

/** Loads the files that are named, and the specs anywhere under the folders that are. */
export async function findSpecs(paths: string[]): Promise<{ specs: Spec[]; warnings: string[] }> {
  const files = new Map<string, string>();
  const warnings: string[] = [];
  for (const path of paths) {
    const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
    for (const file of isFolder ? await specsIn(path, warnings) : [path]) {
      files.set(resolve(file), file);
    }
  }
  const specs: Spec[] = [];
  for (const file of files.values()) specs.push(await loadSpec(file));
  return { specs, warnings };
}

async function specsIn(folder: string, warnings: string[]): Promise<string[]> {
  const { glob } = await import("tinyglobby");
  const ignore = foreignFolders.map((name) => `**/${name}`);
  const names = await glob("**/*.{yml,yaml}", { cwd: folder, ignore, caseSensitiveMatch: false });
  const specs: string[] = [];
  for (const file of names.sort().map((name) => join(folder, name))) {
    // A spec with a misspelt key still has one of these, and must fail rather than be passed over.
    const text = await readFile(file, "utf8");
    if (/\b(dataset|case)["']?\s*:|\0/.test(text)) specs.push(file);
    else warnings.push(`${file} has no dataset, so it is not run.`);
  }
  if (specs.length > 0) return specs;
  throw new Error(`${folder} holds no spec. A spec is a .yml or .yaml file with a "dataset".`);
}
