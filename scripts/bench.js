// npm run bench -- [--write] [SUITE...]
import { compile } from "./compile.js";
import { devPython, devPythonNames } from "./dev-python.js";
import { install } from "./install.js";
import { nodeTool, run } from "./shell.js";

await install();
await compile();
for (const name of devPythonNames()) await devPython(name);
process.exitCode = run(nodeTool("tsx"), ["bench/src/main.ts", ...process.argv.slice(2)]);
