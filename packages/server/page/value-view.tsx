import type { JsonValue } from "@pyvet/executor";
import { LongText, useMore } from "./more.js";
import { cellText, entriesOf, type Tagged, tagOf, valueText } from "./value-text.js";
import { counted } from "./wording.js";

type Frame = Omit<Extract<Tagged, { $type: "dataframe" }>, "$type">;

const shortText = 72;

/** A run's result: a table as a table, and a long list or dict with a row for each item. */
export function ValueView({ value }: { value: JsonValue }) {
  const tagged = tagOf(value);
  if (tagged?.$type === "dataframe") return <Table frame={tagged} />;
  if (tagged?.$type === "series") {
    const columns = [tagged.name ?? ""];
    const data = tagged.data.map((item) => [item]);
    return <Table frame={{ ...tagged, columns, dtypes: [tagged.dtype], data }} />;
  }
  const entries = Array.isArray(value) ? [...value.entries()] : entriesOf(value);
  const text = cellText(value);
  const isLong = text.length > shortText || entries?.some(([, item]) => holdsTable(item));
  return entries && isLong ? <Entries entries={entries} /> : <LongText text={text || '""'} />;
}

function holdsTable(value: JsonValue): boolean {
  const tag = tagOf(value)?.$type;
  if (tag === "dataframe" || tag === "series") return true;
  return (Array.isArray(value) ? value : (entriesOf(value)?.flat() ?? [])).some(holdsTable);
}

function Entries({ entries }: { entries: [JsonValue, JsonValue][] }) {
  const [shown, more] = useMore(entries.length, 50, "item");
  return (
    <>
      <dl class="entries">
        {entries.slice(0, shown).map(([key, item]) => (
          <div key={valueText(key)}>
            <dt>{cellText(key)}</dt>
            <dd>
              {holdsTable(item) ? <ValueView value={item} /> : <LongText text={valueText(item)} />}
            </dd>
          </div>
        ))}
      </dl>
      {more}
    </>
  );
}

const labelText = (label: JsonValue): string =>
  Array.isArray(label) ? label.map(cellText).join(" / ") : cellText(label);

const alignment = (dtype = ""): string | undefined =>
  /^(u?int|float|double|decimal)\d*\b/i.test(dtype) ? "number" : undefined;

function Table({ frame: { columns, dtypes, index, indexNames = [], data } }: { frame: Frame }) {
  const [rows, moreRows] = useMore(data.length, 100, "row");
  const [width, moreColumns] = useMore(columns.length, 50, "column");
  const size = `${counted(data.length, "row")}, ${counted(columns.length, "column")}`;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it. */}
      <section class="scroll" tabIndex={0} aria-label={`Table of ${size}`}>
        <table>
          <thead>
            <tr>
              <th scope="col">{labelText(indexNames.map((name) => name ?? ""))}</th>
              {columns.slice(0, width).map((label, column) => (
                <th scope="col" class={alignment(dtypes[column])}>
                  {labelText(label)} <small>{dtypes[column]}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {data.slice(0, rows).map((cells, row) => (
              <tr>
                <th scope="row">{labelText(index[row] ?? null)}</th>
                {cells.slice(0, width).map((cell, column) => (
                  <td class={alignment(dtypes[column])}>
                    {cell === null ? <i>None</i> : cellText(cell)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="aside">
        {size} {moreRows} {moreColumns}
      </p>
    </>
  );
}
