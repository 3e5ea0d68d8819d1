import { readFileSync, writeFileSync } from "node:fs";

const page = new URL("../../docs/performance.md", import.meta.url);

/** Replaces one suite's section of the performance page, and keeps the rest. */
export function writeSection(suite: string, section: string): void {
  const marker = `<!-- suite: ${suite} -->\n`;
  const [introduction, ...sections] = readFileSync(page, "utf8").split(/^(?=<!-- suite: )/m);
  const others = sections.filter((other) => !other.startsWith(marker));
  const parts = [introduction ?? "", ...[...others, marker + section].sort()];
  writeFileSync(page, `${parts.map((part) => part.trim()).join("\n\n")}\n`);
}
