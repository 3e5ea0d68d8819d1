import type { SyntaxNode } from "../tree/types.js";
import type { Meanings } from "./meanings.js";
import type { SourceFile } from "./types.js";

/** How many files a name may be handed on through. */
const MOST_HOPS = 4;
const MOST_NAMES = 16;

/** Finds the names that a node stands for by way of what the project's other files define. */
export class ImportedNames {
  readonly #known = new Map<string, readonly string[]>();

  constructor(private readonly meanings: Meanings) {}

  /** Those with `()`. */
  instancesOf(at: SourceFile, node: SyntaxNode): string[] {
    const names = [...at.module.resolve(node), ...at.module.resolveInstance(node)];
    return this.#follow(at, names).filter((name) => name.includes("()"));
  }

  /** Those without. What a function returns is left out, since it may have checked that. */
  reExportsOf(at: SourceFile, node: SyntaxNode): string[] {
    if (node.kind.endsWith("_statement")) return [];
    return this.#follow(at, at.module.resolve(node)).filter((name) => !name.includes("()"));
  }

  #follow(at: SourceFile, names: readonly string[]): readonly string[] {
    if (names.length === 0) return names;
    const key = `${at.file}\0${names}`;
    const found = this.#known.get(key) ?? followed(this.meanings, at, names);
    this.#known.set(key, found);
    return found;
  }
}

function followed(meanings: Meanings, at: SourceFile, names: readonly string[]): string[] {
  const found = new Set<string>();
  const follow = (from: SourceFile, name: string, hops: number): void => {
    // Each dot before the first call may be the one that ends a module's name.
    for (const { index, 0: part } of (name.split("(")[0] as string).matchAll(/(?<=\.)[^.]+/g)) {
      const home = meanings.variableNamed(from, name.slice(0, index + part.length));
      if (!home) continue;
      const moduleName = name.slice(0, index - 1);
      for (const meant of home.at.module.resolveGlobal(name.slice(index), moduleName)) {
        if (found.has(meant) || found.size >= MOST_NAMES) continue;
        found.add(meant);
        if (hops < MOST_HOPS) follow(home.at, meant, hops + 1);
      }
    }
  };
  for (const name of names.slice(0, MOST_NAMES)) follow(at, name, 1);
  return [...found];
}
