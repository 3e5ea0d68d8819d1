import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { devProgram } from "@pyvet/testkit";
import fc from "fast-check";

/** Multiplies the size of each sample, for a longer run. */
export const scale = Number(process.env.PYVET_SAMPLE_SCALE ?? 1);

/** The folder of a package in one of the development environments. */
export function packageFolder(environment: string, name: string): string {
  const find = `import importlib.util as u; print(u.find_spec("${name}").submodule_search_locations[0])`;
  return execFileSync(devProgram(environment), ["-c", find], { encoding: "utf8" }).trim();
}

/** A seeded sample of a package's files, each under 40 kB and matching `wanted`. */
export function sampleFiles(folder: string, count: number, wanted = /def /) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".py") && !/\btests?\b/.test(name))
    .sort();
  const all = { minLength: names.length };
  const [shuffled = []] = fc.sample(fc.shuffledSubarray(names, all), { seed: 7, numRuns: 1 });
  const files: { path: string; code: string }[] = [];
  for (const path of shuffled.map((name) => join(folder, name))) {
    if (files.length >= count * scale) break;
    const code = readFileSync(path, "utf8");
    if (code.length < 40_000 && wanted.test(code)) files.push({ path, code });
  }
  return files;
}

export function askOracle<Answer>(task: string, items: readonly unknown[]): Answer[] {
  const script = fileURLToPath(new URL("oracle.py", import.meta.url));
  const options = { input: JSON.stringify(items), encoding: "utf8", maxBuffer: 1 << 29 } as const;
  return JSON.parse(execFileSync(devProgram("tools"), ["-I", "-B", script, task], options));
}
