/** @typedef {import("./marked-copy.js").Source} Source */

const goal = 85;

/**
 * @param {Source[]} sources
 * @param {Uint8Array} record
 * @returns {{ table: string, missed: string, isEnough: boolean }} a line for each package and
 *   language, and one for each file with lines that never ran
 */
export function report(sources, record) {
  /** @type {Map<string, { ran: number, all: number }>} */
  const packages = new Map();
  let missed = "";
  for (const { file, offset, lines } of sources) {
    const name = file.split("/", file.endsWith(".py") ? 3 : 2).join("/");
    const unrun = lines.filter((line) => !record[offset + line]);
    const { ran, all } = packages.get(name) ?? { ran: 0, all: 0 };
    packages.set(name, { ran: ran + lines.length - unrun.length, all: all + lines.length });
    if (unrun.length > 0) missed += `${file}: ${unrun.join(" ")}\n`;
  }
  const rows = [...packages]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([name, { ran, all }]) => {
      const share = Math.floor((1000 * ran) / all) / 10;
      const text = `${name.padEnd(26)}${share.toFixed(1).padStart(5)}%  ${ran} of ${all} lines`;
      return { isEnough: share >= goal, text: share >= goal ? text : `${text}, under ${goal}%` };
    });
  const table = rows.map(({ text }) => text).join("\n");
  return { table, missed, isEnough: rows.every(({ isEnough }) => isEnough) };
}
