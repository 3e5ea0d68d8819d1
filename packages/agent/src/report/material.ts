import { isUtf8 } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { datasetOf } from "../source/data-source.js";
import type { Material, ReportDocument, ReportSource, ReportStages } from "./types.js";
import type { Options } from "./work.js";

type Fetched = ReportStages["fetch"];

const mostTextBytes = 400_000;
const tooLong = `over ${mostTextBytes / 1000} kB of text. Give the part with the figures, or a table as data.`;
const nothing: Fetched = { data: {}, tables: {}, documents: [], sources: [] };

export async function givenMaterial({ data = {}, documents, signal }: Options): Promise<Material> {
  return { ...(await datasetOf(data, signal)), documents };
}

/** Reads material, and adds it to what there is. */
export async function gather(
  material: Material,
  { executor }: Options,
  earlier = nothing,
): Promise<Fetched> {
  const { data = {}, summary, notes, sources = [] } = material;
  const twice = Object.keys(data).find((name) => Object.hasOwn(earlier.data, name));
  if (twice) throw new TypeError(`${twice} is both given and fetched. Rename one of them.`);
  const read = await Promise.all((material.documents ?? []).map(documentOf));
  const documents = [...earlier.documents, ...read];
  if (documents.reduce((bytes, { text }) => bytes + Buffer.byteLength(text), 0) > mostTextBytes) {
    throw new RangeError(`The documents hold ${tooLong}`);
  }
  const tables = Object.keys(data).length > 0 ? await executor.describe(data) : {};
  return {
    data: { ...earlier.data, ...data },
    tables: { ...earlier.tables, ...tables },
    summary: [earlier.summary, summary].filter(Boolean).join(" ") || undefined,
    notes: { ...earlier.notes, ...notes },
    documents,
    sources: distinct([...earlier.sources, ...sources]),
  };
}

async function documentOf(given: ReportDocument | { path: string }): Promise<ReportDocument> {
  if ("path" in given) return { title: basename(given.path), text: await readText(given.path) };
  if (typeof given.text === "string" && typeof given.title === "string") return given;
  throw new TypeError("A document needs a title and a text, or a path.");
}

async function readText(path: string): Promise<string> {
  const unreadable = ({ code }: NodeJS.ErrnoException): never => {
    throw new Error(`Cannot read the document ${path} (${code}). Give the path of a text file.`);
  };
  const { size } = await stat(path).catch(unreadable);
  if (size > mostTextBytes) throw new RangeError(`${path} is ${tooLong}`);
  const bytes = await readFile(path).catch(unreadable);
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new Error(`${path} is not UTF-8 text. Save it as that.`);
  }
  const text = new TextDecoder().decode(bytes);
  if (!text.trim()) throw new Error(`${path} is empty. Give a document with figures in it.`);
  return text;
}

/** A provider cites a page again for each claim that rests on it. */
function distinct(sources: ReportSource[]): ReportSource[] {
  return [...new Map(sources.map((source) => [source.url ?? source.title, source])).values()];
}
