import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { devProgram } from "@pyvet/testkit";

/** A folder of the test environment's Python: its standard library, or its installed packages. */
export function pythonFolder(name: "stdlib" | "purelib"): string {
  const code = `import sysconfig; print(sysconfig.get_path("${name}"))`;
  return execFileSync(devProgram("test"), ["-c", code], { encoding: "utf8" }).trim();
}

/** The source files in a folder, relative to it and sorted. */
export function sourceFiles(folder: string, skip = /site-packages/): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter(
      (file) => file.endsWith(".py") && !skip.test(file) && statSync(join(folder, file)).isFile(),
    )
    .sort();
}

/** `count` items, evenly spread. */
export function spread<T>(items: readonly T[], count: number): T[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, at) => items[Math.floor((at * items.length) / length)] as T);
}

/** Copies files between folders, and returns their size in bytes. */
export function copyFiles(files: readonly string[], from: string, to: string): number {
  for (const file of files) cpSync(join(from, file), join(to, file), { dereference: true });
  return files.reduce((sum, file) => sum + statSync(join(to, file)).size, 0);
}
