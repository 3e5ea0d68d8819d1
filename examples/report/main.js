import { mkdir, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { fileSource } from "@pyvet/agent";
import { createPyvet } from "pyvet";
import { z } from "zod";

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const madeUp = (name) =>
  fileSource({ df: beside(name) }, { summary: "The companies and their figures are made up." });

const reports = {
  revenue: {
    question: "How did Alder's revenue develop over five years?",
    documents: [{ path: beside("made-up-review.txt") }],
    rowSchema: z.object({ year: z.int(), revenue_usd_millions: z.number() }),
  },
  compared: {
    question: "How does the revenue of Alder, Birch and Cedar compare?",
    data: madeUp("made-up-revenue.csv"),
  },
  products: {
    question: "Which products earn Alder's revenue and profit?",
    data: madeUp("made-up-products.csv"),
    hints: [
      "Draw revenue by product and year as bars, and each product's profit as a line on top.",
    ],
  },
  margins: {
    question: "How did the gross margin of five companies move by quarter?",
    data: madeUp("made-up-quarters.csv"),
    domain: "Gross margin is revenue less cost, as a percentage of revenue.",
  },
};

const [name] = process.argv.slice(2);
if (!Object.hasOwn(reports, name)) {
  console.error(`Name a report: ${Object.keys(reports).join(", ")}.`);
  process.exit(2);
}

const { question, ...options } = reports[name];
const pyvet = await createPyvet({ onProgress: console.error });
const { html, stages, error } = await pyvet.report(question, options);
await pyvet.close();

await mkdir("pyvet-out", { recursive: true });
await writeFile(`pyvet-out/${name}.html`, html);
console.log(error ? error.message : stages.summarise.text);
console.log(`pyvet-out/${name}.html`);
process.exitCode = error ? 1 : 0;
