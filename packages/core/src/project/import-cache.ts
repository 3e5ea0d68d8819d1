import { cacheEntry } from "../cache/cache-folder.js";
import { jsonEntry } from "../cache/json-entry.js";
import { fileStamp } from "../repository/file-stamp.js";

/** A file's path, its stamp, and the names that it imports, with spaces between them. */
type Row = readonly [path: string, stamp: string, names: string];

/** What each of a project's files imports. It reads only those that changed since an earlier command. */
export function cachedImports(
  top: string,
  paths: readonly string[],
  read: (path: string) => Iterable<string>,
): Iterable<string>[] {
  const entry = jsonEntry<Row[]>(cacheEntry("imports", top), [], top);
  const earlier = new Map(entry?.read()?.map((row) => [row[0], row]));
  const rows: Row[] = [];
  const imports = paths.map((path) => {
    const stamp = stampOf(path);
    if (!stamp) return read(path);
    const kept = earlier.get(path);
    const row: Row = kept?.[1] === stamp ? kept : [path, stamp, [...read(path)].join(" ")];
    rows.push(row);
    return row[2] ? row[2].split(" ") : [];
  });
  if (rows.some((row) => row !== earlier.get(row[0]))) entry?.write(rows);
  return imports;
}

/** A file may have gone since its folder was listed. */
function stampOf(path: string): string | undefined {
  try {
    return fileStamp(path);
  } catch {
    return undefined;
  }
}
