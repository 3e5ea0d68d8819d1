import Table from "cli-table3";

const borders = `top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right
  left left-mid mid mid-mid right right-mid`.split(/\s+/);

/** Columns aligned with spaces. The cells must already be safe to print. */
export function formatTable(head: string[], rows: string[][]): string {
  const table = new Table({
    head,
    chars: { ...Object.fromEntries(borders.map((name) => [name, ""])), middle: "  " },
    style: { head: [], border: [], "padding-left": 0, "padding-right": 0 },
  });
  for (const row of rows) table.push(row);
  return table.toString().replace(/ +$/gm, "");
}
