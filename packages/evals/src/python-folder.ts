import { fileURLToPath } from "node:url";

/** Holds `pyvet_evals`. This file is one level below the package, both as source and when built. */
export const pythonFolder: string = fileURLToPath(new URL("../python", import.meta.url));
