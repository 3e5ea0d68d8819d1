import { execFile } from "node:child_process";
import { createHash, randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { findBaseInterpreter, interpreterIn } from "./interpreter.js";
import { PythonError } from "./python-error.js";

export interface ProvisionOptions {
  /** Told what is happening, when there is something to wait for. */
  onProgress?: (message: string) => void;
  signal?: AbortSignal;
}

/**
 * The interpreter of an environment that has `requirements`, made on first use.
 *
 * Each attempt installs into a folder of its own, and the file `ready` names one only when it is
 * whole. So an attempt that is killed, even one whose pip lives on, spoils no other.
 */
export async function provision(
  cacheFolder: string,
  requirements: readonly string[],
  options: ProvisionOptions = {},
): Promise<string> {
  const home = homeOf(cacheFolder, requirements);
  const existing = readyInterpreter(home);
  if (existing) return existing;
  try {
    await mkdir(home, { recursive: true });
    const release = await takeTurn(home, options);
    try {
      return readyInterpreter(home) ?? (await install(home, requirements, options));
    } finally {
      await release().catch(() => {});
    }
  } catch (error) {
    options.signal?.throwIfAborted();
    if (PythonError.is(error)) throw error;
    throw new PythonError(
      `pyvet cannot make its Python environment (${(error as Error).message}). Set PYVET_CACHE_DIR to a folder that it can write, or name your own Python with PYVET_PYTHON.`,
    );
  }
}

/** Whether `provision` has nothing left to do. */
export function isProvisioned(cacheFolder: string, requirements: readonly string[]): boolean {
  return readyInterpreter(homeOf(cacheFolder, requirements)) !== undefined;
}

function homeOf(cacheFolder: string, requirements: readonly string[]): string {
  const key = createHash("sha256")
    .update([process.arch, ...requirements].join("\n"))
    .digest("hex");
  return join(cacheFolder, `python-${key.slice(0, 12)}`);
}

function readyInterpreter(home: string): string | undefined {
  const marker = join(home, "ready");
  if (!existsSync(marker)) return undefined;
  const python = interpreterIn(join(home, readFileSync(marker, "utf8")));
  // The link dangles once the Python that it was made from is removed.
  return existsSync(python) ? python : undefined;
}

async function takeTurn(
  home: string,
  { onProgress, signal }: ProvisionOptions,
): Promise<() => Promise<void>> {
  const { lock } = await import("proper-lockfile");
  for (let attempt = 0; ; attempt++) {
    try {
      // The lock only saves doing the work twice, so losing it is no reason to stop.
      return await lock(home, { stale: 10_000, update: 1000, onCompromised: () => {} });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    }
    if (attempt === 0) onProgress?.("waiting for another process to set up Python");
    await sleep(250, undefined, { signal });
  }
}

async function install(
  home: string,
  requirements: readonly string[],
  { onProgress, signal }: ProvisionOptions,
): Promise<string> {
  const base = await findBaseInterpreter();
  await removeAbandoned(home);
  const folder = join(home, `env-${process.pid}-${randomUUID().slice(0, 8)}`);
  const python = interpreterIn(folder);
  const step = async (program: string, args: string[], advice: string): Promise<void> => {
    try {
      await promisify(execFile)(program, ["-I", "-m", ...args], { signal, maxBuffer: 2 ** 26 });
    } catch (error) {
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
      const { stderr, stdout, message } = error as Error & { stderr?: string; stdout?: string };
      const output = (stderr || stdout || message).trim().split("\n").slice(-8).join("\n");
      throw new PythonError(
        `Setting up Python failed in ${args[0]}. ${advice}, or name your own Python with PYVET_PYTHON.\n${output}`,
      );
    }
  };

  onProgress?.(`making a Python environment in ${home}`);
  await step(base, ["venv", folder], "Install the venv module (python3-venv on Debian and Ubuntu)");
  const names = requirements.map((requirement) => basename(requirement).split(/[<>=]/)[0]);
  onProgress?.(`installing ${names.join(", ")} (first use only)`);
  // The sandbox cannot write bytecode, so what is not compiled now is compiled in every run.
  const flags = ["--compile", "--prefer-binary", "--no-input", "--disable-pip-version-check"];
  const advice = "Check that pip can reach its package index";
  await step(python, ["pip", "install", "--quiet", ...flags, ...requirements], advice);
  await writeFile(join(folder, "ready"), basename(folder));
  await rename(join(folder, "ready"), join(home, "ready"));
  return python;
}

/** Attempts whose process has gone. One that is merely slow keeps its folder. */
async function removeAbandoned(home: string): Promise<void> {
  for (const name of await readdir(home)) {
    const pid = Number(/^env-(\d+)-/.exec(name)?.[1]);
    if (!pid || isAlive(pid)) continue;
    await rm(join(home, name), { recursive: true, force: true }).catch(() => {});
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
