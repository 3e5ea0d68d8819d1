import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { PythonError } from "./python-error.js";

const oldestMinor = 10;
const wanted = `Python 3.${oldestMinor} or later`;
// Python 2 can run this too, and so be told apart from what is no Python at all.
const probe = "import sys; print('%d.%d %s' % (sys.version_info[:2] + (sys.executable,)))";

/** The interpreter of a virtual environment. */
export function interpreterIn(environment: string): string {
  return process.platform === "win32"
    ? join(environment, "Scripts", "python.exe")
    : join(environment, "bin", "python");
}

/**
 * The real interpreter behind a path, a command or an environment's folder. A version manager's
 * shim is looked through, since it needs variables that the sandbox does not have.
 */
export async function locateInterpreter(name: string): Promise<string> {
  let stdout: string;
  try {
    const isFolder =
      /[\\/.]/.test(name) && statSync(name, { throwIfNoEntry: false })?.isDirectory();
    const running = promisify(execFile)(isFolder ? interpreterIn(name) : name, ["-ESc", probe], {
      timeout: 60_000,
    });
    running.child.stdin?.end();
    ({ stdout } = await running);
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === "ENOENT";
    const problem = missing ? `There is no Python at ${name}` : `${name} does not run as Python`;
    throw new PythonError(`${problem}. Name an interpreter of ${wanted}.`);
  }
  const [, major, minor, path] = /^(\d+)\.(\d+) (.+?)\r?$/m.exec(stdout) ?? [];
  if (!path) throw new PythonError(`${name} is not Python. Name an interpreter of ${wanted}.`);
  if (Number(major) === 3 && Number(minor) >= oldestMinor) return path;
  throw new PythonError(`${name} is Python ${major}.${minor}. Name an interpreter of ${wanted}.`);
}

/** The Python on the PATH that pyvet's own environment is made from. */
export async function findBaseInterpreter(): Promise<string> {
  const versioned = [14, 13, 12, 11, 10].map((minor) => `python3.${minor}`);
  for (const name of ["python3", "python", ...versioned, "py"]) {
    const path = await locateInterpreter(name).catch(() => undefined);
    if (path) return path;
  }
  throw new PythonError(
    `pyvet needs ${wanted}, and the PATH has none. Install it, or name one with PYVET_PYTHON.`,
  );
}
