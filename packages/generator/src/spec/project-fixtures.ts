import type { EvalOptions } from "@pyvet/evals";
import { type ProjectFixtures as Listing, listProjectFixtures } from "@pyvet/evals/internal";

/** Fixtures of pytest's own, whose names mean something else in a project's functions. */
const ambiguous = ["request", "cache", "subtests"];

/** The project's pytest fixtures. pytest is started only if one is asked for. */
export class ProjectFixtures {
  #listing?: Listing;

  constructor(private readonly run: EvalOptions) {}

  async has(name: string): Promise<boolean> {
    if (this.run.project === false) return false;
    this.#listing ??= await listProjectFixtures(this.run);
    const found = this.get(name);
    return found !== undefined && (found.file !== undefined || !ambiguous.includes(name));
  }

  /** One that `has` has found. */
  get(name: string): Listing["fixtures"][string] | undefined {
    const all = this.#listing?.fixtures ?? {};
    return Object.hasOwn(all, name) ? all[name] : undefined;
  }

  /** These, and the project's own that they ask for, which often hold the data. */
  usedBy(names: readonly string[]): string[] {
    const all = new Set(names);
    for (const name of all) {
      const parameters = /^(?:async )?def \w+\(([^)]*)/m.exec(this.get(name)?.outline ?? "")?.[1];
      for (const word of parameters?.match(/\w+/g) ?? []) if (this.get(word)?.file) all.add(word);
    }
    return [...all];
  }

  /** The names of those that the project itself defines, once `has` has been asked. */
  get names(): string[] {
    return Object.keys(this.#listing?.fixtures ?? {}).filter((name) => this.get(name)?.file);
  }

  /** Why pytest could not list them. */
  get problem(): string | undefined {
    return this.#listing?.problem;
  }
}
