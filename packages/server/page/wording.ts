/** "1 row", "1,200 rows". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** "12 bytes", "3.4 MiB". */
export function sizeText(bytes: number): string {
  const power = bytes < 2 ** 20 ? 1 : 2;
  const amount = (bytes / 1024 ** power).toLocaleString("en", { maximumFractionDigits: 1 });
  return bytes < 1024 ? counted(bytes, "byte") : `${amount} ${power === 1 ? "KiB" : "MiB"}`;
}
