import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, parse, resolve } from "node:path";
import type { Artifact } from "@pyvet/executor";

/** Makes the folder for `--out`. Call it before the work, so that a bad path loses no result. */
export async function prepareOutFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((error: NodeJS.ErrnoException) => {
    throw new Error(`Cannot make the folder ${folder} (${error.code}). Choose another --out.`);
  });
}

/** Writes artifacts into a folder, and returns them with a `path` in place of their bytes. */
export async function saveArtifacts(artifacts: Artifact[], folder: string): Promise<Artifact[]> {
  const saved: Artifact[] = [];
  for (const { bytes, ...artifact } of artifacts) {
    const path = await saveNew(resolve(folder, artifact.name), bytes ?? new Uint8Array());
    saved.push({ ...artifact, path });
  }
  return saved;
}

/** The code chose the name, so it must not replace a file: a name in use gains a number. */
async function saveNew(wanted: string, bytes: Uint8Array): Promise<string> {
  await mkdir(dirname(wanted), { recursive: true });
  const { dir, name, ext } = parse(wanted);
  for (let copy = 1; ; copy++) {
    const path = copy === 1 ? wanted : join(dir, `${name} (${copy})${ext}`);
    try {
      await writeFile(path, bytes, { flag: "wx" });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
      if ((await readFile(path).catch(() => undefined))?.equals(bytes)) return path;
    }
  }
}
