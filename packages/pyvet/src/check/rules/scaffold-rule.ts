import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { builtInName } from "../profile-validator.js";

/** Writes a working rule, and `pack.yaml` if there is none. Returns the files that it wrote. */
export function scaffoldRule(folder: string, id: string, inCode: boolean): string[] {
  if (!/^[a-z\d][\w-]*$/i.test(id)) {
    throw new Error(
      `"${id}" cannot be a rule's id. Use letters, digits and dashes, as in no-print.`,
    );
  }
  const ruleFile = (extension: string): string => join(folder, "rules", `${id}.${extension}`);
  const taken = ["yaml", "yml", "js", "mjs"].map(ruleFile).find((file) => existsSync(file));
  if (taken)
    throw new Error(`${taken} already exists. Give another id: pyvet rules new FOLDER ID.`);
  const extension = inCode ? "mjs" : "yaml";
  const files = new Map([[ruleFile(extension), fill(`rule.${extension}`, id)]]);
  if (!isPack(folder)) files.set(join(folder, "pack.yaml"), fill("pack.yaml", packName(folder)));
  for (const [file, text] of files) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: "wx" });
  }
  return [...files.keys()].sort();
}

export function isPack(folder: string): boolean {
  return ["pack.yaml", "pack.yml"].some((name) => existsSync(join(folder, name)));
}

function packName(folder: string): string {
  const name =
    basename(resolve(folder))
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join("-") ?? "team";
  return builtInName(name) || name === "syntax" || /^\d/.test(name) ? `team-${name}` : name;
}

function fill(template: string, name: string): string {
  // Relative to dist/, where the build puts this code.
  const text = readFileSync(new URL(`../templates/${template}`, import.meta.url), "utf8");
  return text.replace("NAME", name);
}
