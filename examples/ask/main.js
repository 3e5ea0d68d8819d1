import { fileURLToPath } from "node:url";
import { createPyvet } from "pyvet";
import { z } from "zod";

const data = { df: { path: fileURLToPath(new URL("../analysis/sales.csv", import.meta.url)) } };
const pyvet = await createPyvet({ onProgress: console.error });

const best = await pyvet.ask("Which region sold the most units?", { data, expect: z.string() });
console.log(best.success ? best.output : best.error.message);

const worst = await pyvet.ask("And which sold the fewest?", { data, history: [best] });
console.log(worst.success ? worst.result : worst.error.message);

await pyvet.close();
