import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { invalid } from "../http/http-error.js";

/** A request's files in a folder of their own, which is removed on disposal. */
export async function writeProject(
  files: Record<string, string> = {},
): Promise<{ path: string } & AsyncDisposable> {
  const path = await realpath(await mkdtemp(join(tmpdir(), "pyvet-project-")));
  const remove = (): Promise<void> => rm(path, { recursive: true, force: true });
  for (const [name, text] of Object.entries(files)) {
    try {
      await mkdir(dirname(join(path, name)), { recursive: true });
      await writeFile(join(path, name), text, { flag: "wx" });
    } catch (error) {
      await remove();
      const { code = "" } = error as NodeJS.ErrnoException;
      if (!["EEXIST", "EISDIR", "ENOTDIR", "ENAMETOOLONG"].includes(code)) throw error;
      throw invalid(`files: "${name}" is too long, or clashes with another path. Rename it.`);
    }
  }
  return { path, [Symbol.asyncDispose]: remove };
}
