import type { TableOptions } from "@pyvet/executor";

/** A file that the code gets as the variable `name`. */
export interface Table {
  readonly key: number;
  readonly name: string;
  readonly file: File;
  readonly options: TableOptions;
}

const keywords = `False None True and as assert async await break class continue def del elif else
  except finally for from global if import in is lambda nonlocal not or pass raise return try while
  with yield`.split(/\s+/);

/** Why a table cannot be called so, if it cannot. */
export function nameFault(name: string, taken: readonly string[]): string | undefined {
  if (!/^[\p{XID_Start}_]\p{XID_Continue}*$/u.test(name)) {
    return "Use letters, digits and _, and no digit first.";
  }
  if (keywords.includes(name)) return `${name} is a Python keyword.`;
  return taken.includes(name) ? `Another table is called ${name}.` : undefined;
}

let lastKey = 0;

/** Adds each file under the first free name of df, df2, df3 and so on. */
export function withFiles(tables: readonly Table[], files: readonly File[]): Table[] {
  const all = [...tables];
  for (const file of files) {
    const taken = new Set(all.map(({ name }) => name));
    let name = "df";
    for (let number = 2; taken.has(name); number++) name = `df${number}`;
    all.push({ key: ++lastKey, name, file, options: {} });
  }
  return all;
}
