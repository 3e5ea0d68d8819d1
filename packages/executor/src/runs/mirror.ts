import { readdir } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";

/**
 * The links that show a folder in the working folder, by their paths there. `copies` maps the name
 * of each writable copy to its original, whose place in the folder it also takes.
 */
export async function mirrorLinks(
  root: string,
  copies: Record<string, string>,
): Promise<Record<string, string>> {
  const links: [string, string][] = [];
  const walk = async (folder: string): Promise<void> => {
    for (const name of await readdir(folder)) {
      const path = join(folder, name);
      const place = relative(root, path);
      if (name.startsWith(".") || Object.hasOwn(copies, place)) continue;
      const copy = Object.keys(copies).find((key) => copies[key] === path);
      if (copy) links.push([place, relative(dirname(place), copy)]);
      else if (Object.values(copies).some((file) => file.startsWith(path + sep))) await walk(path);
      else links.push([place, path]);
    }
  };
  await walk(root);
  return Object.fromEntries(links);
}
