// Prints the milliseconds of one warm, checked run on many rows: WAY ROWS FOLDER.
import assert from "node:assert";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createPyvet } from "pyvet";

const [way, size, folder = ""] = process.argv.slice(2);
const length = Number(size);
const row = (n: number) => ({ id: n, region: "nsew"[n % 4], price: n / 8 });

await using pyvet = await createPyvet({ maxResultBytes: 2 ** 27 });
await pyvet.run("pd.Series([1]).sum()");

let code = "len(df)";
let data = {};
if (way === "file") {
  const path = join(folder, "table.csv");
  writeFileSync(path, "id,region,price\n");
  // In pieces, so that writing it is no part of this process's peak.
  for (let start = 0; start < length; start += 1000) {
    const rows = Array.from({ length: Math.min(1000, length - start) }, (_, n) => row(start + n));
    writeFileSync(path, rows.map((one) => `${Object.values(one)}\n`).join(""), { flag: "a" });
  }
  data = { df: { path } };
} else if (way === "rows") {
  data = { df: { rows: Array.from({ length }, (_, n) => row(n)) } };
} else {
  code = `n = np.arange(${length})\npd.DataFrame({"id": n, "region": "n", "price": n / 8})`;
}

const start = performance.now();
const { result, error } = await pyvet.run(code, { data });
console.log(performance.now() - start);
assert.equal(
  way === "result" ? (result as { data: unknown[] }).data.length : result,
  length,
  error?.message,
);
