#!/usr/bin/env node
// The command of an install from git, which holds no code if npm was kept from building it.
import { existsSync } from "node:fs";

if (existsSync(new URL("../packages/pyvet/dist", import.meta.url))) {
  await import(new URL("../packages/pyvet/bin/pyvet.js", import.meta.url).href);
} else {
  console.error(
    "pyvet was installed from source with scripts off, so it was never built. Install it again " +
      "without --ignore-scripts, or install the tarballs that `npm run pack` makes in a clone.",
  );
  process.exitCode = 2;
}
