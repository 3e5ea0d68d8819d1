import { resolve } from "node:path";
import envPaths from "env-paths";
import { locateInterpreter } from "./interpreter.js";
import { isProvisioned, type ProvisionOptions, provision } from "./provision.js";

const requirements = [
  "pandas>=2.2,<4",
  "numpy>=1.26,<3",
  "scipy>=1.13,<2",
  "matplotlib>=3.9,<4",
  "seaborn>=0.13,<1",
  "pyarrow>=16",
  "openpyxl>=3.1,<4",
  "tabulate>=0.9,<1",
  "tzdata",
];

export interface PythonOptions extends ProvisionOptions {
  /** Your own interpreter: a path, a command, or the folder of a virtual environment. */
  python?: string;
}

export interface PythonEnvironment {
  /** The absolute path of the interpreter. */
  path: string;
  /** Whether pyvet made it. */
  managed: boolean;
  /** Where pyvet keeps what it can make again. */
  cacheFolder: string;
}

/**
 * The Python that code runs on: the option, else `PYVET_PYTHON`, else pyvet's own environment,
 * which is made on first use. Throws PythonError.
 */
export async function resolvePython(options: PythonOptions = {}): Promise<PythonEnvironment> {
  const { own, cacheFolder } = choose(options);
  const path = await (own ? locateInterpreter(own) : provision(cacheFolder, requirements, options));
  return { path, managed: !own, cacheFolder };
}

/** Whether `resolvePython` would first have to make pyvet's own environment. */
export function needsSetUp(options: PythonOptions): boolean {
  const { own, cacheFolder } = choose(options);
  return !own && !isProvisioned(cacheFolder, requirements);
}

function choose({ python }: PythonOptions): { own?: string; cacheFolder: string } {
  const { PYVET_CACHE_DIR, PYVET_PYTHON } = process.env;
  const cacheFolder = resolve(PYVET_CACHE_DIR || envPaths("pyvet", { suffix: "" }).cache);
  return { own: python || PYVET_PYTHON, cacheFolder };
}
