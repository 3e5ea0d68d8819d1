import { basename } from "node:path";
import type { ReportSource, ReportStages } from "../types.js";

/** Tables, documents and cited pages. A file is named without its folder, as pages get shared. */
export function sourcesView(fetch: ReportStages["fetch"] | undefined): object[] {
  if (!fetch) return [];
  const tables = Object.entries(fetch.data).map(([name, input]) => {
    const table = fetch.tables[name];
    const size = table?.kind === "table" ? `${count(table.rowCount, "row")}, ` : "";
    const title = "path" in input ? basename(input.path) : "bytes" in input ? input.name : name;
    return { title, detail: `${size}given to the code as ${name}` };
  });
  const documents = fetch.documents.map((one) => ({ ...linked(one), quote: one.text }));
  return [...tables, ...documents, ...fetch.sources.map(linked)];
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en-US")} ${noun}${number === 1 ? "" : "s"}`;
}

/** The host is shown, since a title can claim to be anything. */
function linked({ title, url = "" }: ReportSource): object {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address || !/^https?:$/.test(address.protocol)) return { title, detail: url.slice(0, 200) };
  address.username = address.password = "";
  return { title, href: address.href, detail: address.host };
}
