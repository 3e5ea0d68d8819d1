import type { Artifact } from "@pyvet/executor";
import { type Series, seriesIn } from "../numbers/series.js";
import type { PageInput, ReportStages } from "../types.js";
import { count } from "./sources-view.js";

const shownRows = 100;

/** What each chart shows. Series that have the same places stand side by side. */
export function chartTables(images: readonly Artifact[]): object[] {
  return images.flatMap((image) => {
    const groups = new Map<string, Series[]>();
    for (const series of seriesIn([image])) {
      const key = JSON.stringify(series.points.map(({ place }) => place));
      groups.set(key, [...(groups.get(key) ?? []), series]);
    }
    return Array.from(groups.values(), (group) => {
      const [{ title, label, placeAxis, points, pointCount }] = group as [Series];
      const columns = [placeAxis, ...group.map((one) => one.label || one.valueAxis || "value")];
      const rows = points.map(({ place }, at) => [
        typeof place === "number" && Number.isInteger(place) ? String(place) : place,
        ...group.map((one) => one.points[at]?.value),
      ]);
      const name = [title || image.name, groups.size > 1 && label].filter(Boolean).join(": ");
      const open = groups.size === 1 && rows.length <= 20;
      return { ...table(columns, rows, pointCount), name, origin: "as charted", open, notes: [] };
    });
  });
}

/** In full, since a reader must be able to check what a model copied. */
export function extractedTable({ fetch, extract }: PageInput["stages"]): object[] {
  if (!extract || (extract.rows.length === 0 && !fetch?.documents.length)) return [];
  const { rows, unsupported, variable: name } = extract;
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const isFlagged = (row: number, at: number): boolean =>
    unsupported.some((cell) => cell.row === row && cell.column === columns[at]);
  const cells = rows.map((row) => columns.map((column) => row[column]));
  const view = table(columns, cells, rows.length, { isFlagged, most: rows.length });
  return [{ ...view, name, origin: "extracted", open: unsupported.length > 0, notes: [] }];
}

/** Only columns and counts: a page that is shared gives away no row that its chart does not. */
export function givenTables(fetch: ReportStages["fetch"] | undefined): object[] {
  return Object.entries(fetch?.tables ?? {}).flatMap(([name, described]) => {
    if (described.kind !== "table") return [];
    const { columns, notes } = described;
    const rows = columns.map((column) => [column.name, column.dtype, column.nulls]);
    const view = table(["column", "type", "missing"], rows, rows.length, { noun: "column" });
    return { ...view, name, origin: "as given", open: notes.length > 0, notes };
  });
}

function table(
  columns: string[],
  rows: unknown[][],
  total: number,
  {
    isFlagged = (_row: number, _at: number): boolean => false,
    most = shownRows,
    noun = "row",
  } = {},
): object {
  const shown = rows.slice(0, most);
  const isNumeric = columns.map((_, at) => shown.some((row) => typeof row[at] === "number"));
  return {
    size: `${shown.length < total ? `${shown.length} of ` : ""}${count(total, noun)}`,
    columns: columns.map((text, at) => ({ text, numeric: isNumeric[at] })),
    rows: shown.map((cells, row) => ({
      cells: cells.map((cell, at) => ({
        text: textOf(cell),
        numeric: isNumeric[at],
        flagged: isFlagged(row, at),
      })),
    })),
  };
}

function textOf(cell: unknown): string {
  if (typeof cell !== "number") return cell instanceof Date ? cell.toJSON() : String(cell ?? "");
  const size = Math.abs(cell);
  const digits = size < 1 ? { maximumSignificantDigits: 4 } : { maximumFractionDigits: 3 };
  // A year has no separator.
  return cell.toLocaleString("en-US", { ...digits, useGrouping: size >= 10_000 });
}
