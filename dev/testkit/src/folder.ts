import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export interface TempFolder extends Disposable {
  readonly path: string;
  /** The absolute path of a file in the folder. */
  file(name: string): string;
}

/** A folder that holds `files`, and is removed at the end of its `using` block. */
export function tempFolder(files: Record<string, string | Uint8Array> = {}): TempFolder {
  const path = realpathSync(mkdtempSync(join(tmpdir(), "pyvet-test-")));
  const file = (name: string): string => join(path, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(file(name)), { recursive: true });
    writeFileSync(file(name), content);
  }
  return {
    path,
    file,
    [Symbol.dispose]: () => rmSync(path, { recursive: true, force: true, maxRetries: 10 }),
  };
}
