// npm run bench -- [--write] [SUITE...]
import { buildParser } from "./addons.js";
import { compile } from "./compile.js";
import { devPython, devPythonNames } from "./dev-python.js";
import { install } from "./install.js";
import { nodeTool, run } from "./shell.js";

await install();
await compile();
buildParser();
for (const name of devPythonNames()) await devPython(name);
// The root tsconfig maps packages to their source, but users run what was built.
const main = ["--tsconfig", "tsconfig.base.json", "bench/src/main.ts"];
process.exitCode = run(nodeTool("tsx"), [...main, ...process.argv.slice(2)]);
