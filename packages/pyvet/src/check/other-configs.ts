import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import type { Config } from "@pyvet/core/config";
import { byFolder, createConfigFinder, displayPath, type Folders } from "@pyvet/core/internal";

const mostNamed = 5;

/** A warning for each config that is nearer to some of the files than the one in force. */
export function otherConfigs(files: readonly string[], config: Config, folders: Folders): string[] {
  const findConfig = createConfigFinder(folders);
  // With --config, the working folder's own was set aside on purpose.
  const known = [config.file, findConfig(process.cwd())].map((file) => file && realpathSync(file));
  const otherFor = byFolder((folder) => {
    const nearest = findConfig(folder);
    return nearest && !known.includes(realpathSync(nearest)) ? nearest : undefined;
  });
  const counts = new Map<string, number>();
  for (const file of files) {
    const other = otherFor(dirname(file));
    if (other) counts.set(other, (counts.get(other) ?? 0) + 1);
  }
  const warnings = [...counts].slice(0, mostNamed).map(([file, count]) => {
    const [name, folder] = [displayPath(file), displayPath(dirname(file))];
    const lie = count === 1 ? "1 checked file lies" : `${count} checked files lie`;
    const advice = `To apply them, run: pyvet check --config ${name} ${folder}`;
    return `${lie} under ${name}, whose packs and settings are not in force. ${advice}`;
  });
  const more = counts.size - mostNamed;
  return more > 0 ? [...warnings, `The same holds for ${more} more.`] : warnings;
}
