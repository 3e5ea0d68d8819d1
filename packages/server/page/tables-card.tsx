import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Api } from "./api.js";
import { useMore } from "./more.js";
import { ReadOptions } from "./read-options.js";
import { nameFault, type Table, withFiles } from "./table.js";
import { useAnswer } from "./use-answer.js";
import { counted } from "./wording.js";

interface Props {
  api: Api | undefined;
  tables: readonly Table[];
  onChange(change: (tables: readonly Table[]) => Table[]): void;
}

/** The tables that the code starts with. A file may be dropped anywhere on the page. */
export function TablesCard({ api, tables, onChange }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);
  const add = (files: File[]): void => onChange((all) => withFiles(all, files));
  const dropping = useDrop(add);
  return (
    <section class={dropping ? "card dropping" : "card"} aria-label="Tables">
      <header>
        <h2>Tables</h2>
        <span class="aside">Drop CSV, xlsx, JSON, Parquet or Arrow</span>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget }) => {
            add([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
        <button ref={addButton} type="button" onClick={() => picker.current?.click()}>
          Add a table
        </button>
      </header>
      <div class="body">
        {tables.length === 0 && <p class="aside">None. The code gets each as a DataFrame.</p>}
        {tables.map((table) => (
          <TableRow
            key={table.key}
            api={api}
            table={table}
            taken={tables.filter((other) => other !== table).map(({ name }) => name)}
            onEdit={(edit) =>
              onChange((all) =>
                all.map((one) => (one.key === table.key ? { ...one, ...edit } : one)),
              )
            }
            onRemove={() => {
              onChange((all) => all.filter(({ key }) => key !== table.key));
              addButton.current?.focus();
            }}
          />
        ))}
      </div>
    </section>
  );
}

/** Whether files are being dragged over the page. */
function useDrop(onDrop: (files: File[]) => void): boolean {
  const [dropping, setDropping] = useState(false);
  useEffect(() => {
    const controller = new AbortController();
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Caught on the way down, or an editor would paste the file's text.
      event.preventDefault();
      event.stopPropagation();
      setDropping(event.type === "dragover");
      if (event.type === "drop") onDrop([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, handle, { capture: true, signal: controller.signal });
    }
    return () => controller.abort();
  }, [onDrop]);
  return dropping;
}

interface RowProps {
  api: Api | undefined;
  table: Table;
  taken: readonly string[];
  onEdit(edit: Partial<Table>): void;
  onRemove(): void;
}

function TableRow({ api, table: { name, file, options }, taken, onEdit, onRemove }: RowProps) {
  const [typed, setTyped] = useState(name);
  const fault = typed === name ? undefined : nameFault(typed.trim(), taken);
  const { value, failure, current } = useAnswer(
    useMemo(
      () => api && ((signal: AbortSignal) => api.describe({ file, options }, signal)),
      [api, file, options],
    ),
  );
  const [shown, more] = useMore(value?.columns.length ?? 0, 30, "column");
  return (
    <section aria-label={file.name}>
      <div class="row">
        <input
          class="variable"
          aria-label={`Variable for ${file.name}`}
          aria-invalid={fault !== undefined}
          spellcheck={false}
          autocapitalize="off"
          value={typed}
          onInput={({ currentTarget: { value } }) => {
            setTyped(value);
            if (!nameFault(value.trim(), taken)) onEdit({ name: value.trim() });
          }}
          onBlur={() => setTyped(name)}
        />
        <span>{file.name}</span>
        <span class="aside" role="status">
          {current ? value && counted(value.rowCount, "row") : api && "Reading…"}
        </span>
        <button
          type="button"
          class="quiet push"
          aria-label={`Remove ${file.name}`}
          onClick={onRemove}
        >
          Remove
        </button>
      </div>
      {fault && (
        <p class="notice warning" role="alert">
          {fault} The variable is still {name}.
        </p>
      )}
      {failure && (
        <p class="notice error" role="alert">
          {failure.message}
        </p>
      )}
      {value && (
        <ul class="columns" aria-label="Columns">
          {value.columns.slice(0, shown).map((column) => (
            <li>
              {column.name} <small>{column.dtype}</small>
            </li>
          ))}
        </ul>
      )}
      {more}
      {value?.notes.map((note) => (
        <p class="notice warning">{note}</p>
      ))}
      <ReadOptions
        options={options}
        open={failure !== undefined}
        onChange={(options) => onEdit({ options })}
      />
    </section>
  );
}
