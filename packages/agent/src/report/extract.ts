import { callModel } from "@pyvet/generator";
import { z } from "zod";
import { ownPrompt } from "../prompt-file.js";
import { findNumerals, statesValue } from "./numbers/numerals.js";
import type { ReportStages } from "./types.js";
import { callOf, quoted, StageFailure, type Work } from "./work.js";

type Fetched = ReportStages["fetch"];
type Rows = ReportStages["extract"]["rows"];

const anyTable = z
  .object({
    columns: z.array(z.string()),
    rows: z.array(z.array(z.union([z.number(), z.string(), z.null()]))),
  })
  .superRefine(({ columns, rows }, context) => {
    if (rows.length === 0) return;
    if (new Set(columns).size < columns.length) context.addIssue("Two columns have one name.");
    const uneven = rows.findIndex((row) => row.length !== columns.length);
    if (uneven >= 0) context.addIssue(`Row ${uneven + 1} must have ${columns.length} cells.`);
    const has = (type: string, at: number): boolean => rows.some((row) => typeof row[at] === type);
    const mixed = columns.find((_, at) => has("number", at) && has("string", at));
    if (mixed) context.addIssue(`The column ${quoted(mixed)} mixes numbers and text.`);
    if (!columns.some((_, at) => has("number", at))) {
      context.addIssue("No column holds numbers. Write figures as JSON numbers, without units.");
    }
  });

/** Has a model copy the documents' figures into a table. It never sees the caller's tables. */
export async function extractRows(work: Work, { fetch }: { fetch: Fetched }): Promise<Rows> {
  const { question, options } = work;
  if (fetch.documents.length === 0) return [];
  if (options.sendValues === false && (options.documents?.length || options.stages?.fetch)) {
    throw new TypeError(
      "A model must read the documents, but values are withheld from it. Give the figures as a table.",
    );
  }
  const documents = fetch.documents.map(({ title, text }) => quoted({ title, text }));
  const call = {
    ...(await callOf(work)),
    system: ownPrompt("report-extract-system", { domain: options.domain }),
    prompt: ownPrompt("report-extract", { question, documents }),
  };
  if (options.rowSchema) {
    const schema = z.object({ rows: z.array(options.rowSchema) });
    const { value, usage } = await callModel({ ...call, schema });
    work.spend(usage);
    return value.rows;
  }
  const { value, usage } = await callModel({ ...call, schema: anyTable });
  work.spend(usage);
  const { columns, rows } = value;
  return rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
}

/** Puts the rows beside the given tables, and looks for each of their numbers in the documents. */
export function checkedRows(given: Rows, fetch: Fetched): ReportStages["extract"] {
  const fit = z.array(z.record(z.string(), z.unknown())).safeParse(given);
  if (!fit.success) throw new TypeError("The extract stage must give an array of objects.");
  const rows: Rows = fit.data;
  const taken = Object.keys(fetch.data);
  if (rows.length === 0 && taken.length === 0) {
    throw new StageFailure("nothing", "No figures for this question were found in the text.");
  }
  let variable = taken.length > 0 ? "extracted" : "df";
  while (taken.includes(variable)) variable += "_";

  const numerals = fetch.documents.flatMap(({ text }) => findNumerals(text, { inWords: true }));
  const isStated = (cell: number): boolean => numerals.some((one) => statesValue(one, cell));
  const unsupported = (fetch.documents.length > 0 ? rows : []).flatMap((cells, row) =>
    Object.entries(cells).flatMap(([column, cell]) =>
      typeof cell === "number" && !isStated(cell) ? { row, column } : [],
    ),
  );
  const data = rows.length > 0 ? { ...fetch.data, [variable]: { rows } } : fetch.data;
  return { rows, variable, unsupported, data };
}
