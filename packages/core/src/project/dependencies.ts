import { createHash } from "node:crypto";
import { remembered } from "./remembered.js";
import type { ProjectFiles } from "./types.js";

/** What a check asked about other files: each question, with a hash of its answer. */
export type Dependencies = ReadonlyMap<string, string>;

/** Notes what checks ask of a project, and tells whether they would get the same answers now. */
export interface DependencyTracker {
  /** The project for one check. `asked` fills as it is used. */
  record(): { readonly project: ProjectFiles; readonly asked: Dependencies };
  holds(asked: Dependencies): boolean;
}

type Question = (...args: string[]) => unknown;

export function trackDependencies(files: ProjectFiles): DependencyTracker {
  const digestOf = remembered((question: string) => {
    const [method, ...args] = question.split("\0") as [keyof ProjectFiles, ...string[]];
    const answer = JSON.stringify((files[method] as Question)(...args) ?? null);
    // Most answers are empty, and a hash is slow to set up.
    if (answer === "null" || answer === "[]") return answer;
    return createHash("sha256").update(answer).digest().toString("base64", 0, 12);
  });
  return {
    record() {
      const asked = new Map<string, string>();
      const noting = <M extends keyof ProjectFiles>(method: M) =>
        ((...args: string[]) => {
          const question = [method, ...args].join("\0");
          asked.set(question, digestOf(question));
          return (files[method] as Question)(...args);
        }) as ProjectFiles[M];
      const project = {
        top: noting("top"),
        text: noting("text"),
        package: noting("package"),
        find: noting("find"),
        importers: noting("importers"),
        search: noting("search"),
      };
      return { project, asked };
    },
    holds: (asked) => [...asked].every(([question, digest]) => digestOf(question) === digest),
  };
}
