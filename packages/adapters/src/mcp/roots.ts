import { realpath } from "node:fs/promises";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { Refusal } from "../toolkit/refusal.js";

/**
 * The real path of what a model names, and the root that holds it. A relative path starts from the
 * first root. The refusal of a path outside is the same whether or not it exists.
 */
export async function confine(
  given: string,
  roots: readonly string[] = [],
): Promise<{ path: string; root: string }> {
  const realRoots = await Promise.all(roots.map((root) => realpath(root)));
  const [first] = realRoots;
  if (first === undefined) {
    throw new Refusal(
      "This server may read no folder. Give tables as rows and a spec as text, or ask the user to start `pyvet mcp` with --root DIR.",
    );
  }
  const path = await realpath(resolve(first, given)).catch(() => undefined);
  const root = path && realRoots.find((folder) => holds(folder, path));
  if (path && root) return { path, root };
  throw new Refusal(
    `${JSON.stringify(given)} is missing, hidden, or outside the folders that may be read: ${realRoots.join(", ")}.`,
  );
}

/** Dotfiles hold keys more often than data, and stay closed as they do in the sandbox. */
function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && !way.split(sep).some((name) => name.startsWith("."));
}
