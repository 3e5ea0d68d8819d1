import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { createPyvet } from "pyvet";

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

const pyvet = await createPyvet();
const code = await readFile(beside("revenue.py"), "utf8");
const run = await pyvet.run(code, { data: { df: { path: beside("sales.csv") } } });
await pyvet.close();

if (!run.success) throw new Error(run.error.message);
console.log(run.result);
console.log(run.artifacts.map(({ name, chart }) => `${name}: ${chart.title}`).join("\n"));
