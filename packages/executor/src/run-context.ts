import { basename } from "node:path";
import type { Executor } from "./contract.js";
import type { DataDescription } from "./data/index.js";

const targets = ["3.9", "3.10", "3.11", "3.12", "3.13", "3.14"] as const;

/** What code will find when it runs, in the shape of `@pyvet/core`'s `CheckContext`. */
export interface RunContext {
  pythonVersion: (typeof targets)[number] | undefined;
  variables: Record<string, GivenVariable>;
  prebound: Record<string, string>;
  files: string[];
  modules: string[];
  members: Record<string, string[]>;
  versions: Record<string, string>;
}

interface GivenVariable {
  kind: "table" | "series" | "value";
  type?: string;
  columns?: { name: string; dtype?: string }[];
  indexNames?: string[];
}

type InterpreterFacts = Omit<RunContext, "variables" | "files">;

const inside = (library: string, names: string): string[] => [
  library,
  ...names.split(/\s+/).map((name) => `${library}.${name}`),
];

/** The namespaces in which the checker can tell that a name does not exist. */
const namespaces = [
  ..."math datetime statistics collections itertools".split(" "),
  ...inside("pandas", "DataFrame Series api api.types errors plotting testing"),
  ...inside("numpy", "char fft lib linalg ma polynomial random testing"),
  ...inside(
    "scipy",
    `cluster cluster.hierarchy constants fft integrate interpolate linalg ndimage optimize signal
    sparse sparse.linalg spatial spatial.distance special stats`,
  ),
];

const known = new WeakMap<object, Promise<InterpreterFacts>>();

/** The facts that a check needs to judge code against an executor's Python and these variables. */
export async function runContext(
  executor: Pick<Executor, "inspect">,
  variables: DataDescription,
  files: readonly string[] = [],
): Promise<RunContext> {
  let facts = known.get(executor);
  if (!facts) {
    facts = interpreterFacts(executor);
    known.set(executor, facts);
    facts.catch(() => known.delete(executor));
  }
  return {
    ...(await facts),
    variables: Object.fromEntries(
      Object.entries(variables).map(([name, variable]) => [name, givenVariable(variable)]),
    ),
    files: files.map((file) => basename(file)),
  };
}

async function interpreterFacts(executor: Pick<Executor, "inspect">): Promise<InterpreterFacts> {
  const found = await executor.inspect({ attributes: namespaces });
  return {
    pythonVersion: targets.find((target) => found.pythonVersion.startsWith(`${target}.`)),
    prebound: found.boundNames,
    modules: found.installedModules,
    members: Object.fromEntries(
      Object.entries(found.attributes).flatMap(([path, names]) => (names ? [[path, names]] : [])),
    ),
    versions: found.versions,
  };
}

function givenVariable(variable: DataDescription[string]): GivenVariable {
  if (variable.kind === "value") {
    return { kind: variable.type === "Series" ? "series" : "value", type: variable.type };
  }
  // A label that is no string is reached in ways that a list of names would miss.
  const plain = variable.columns.every(({ label }) => label === undefined);
  if (!plain) return { kind: "table", type: "DataFrame" };
  const columns = variable.columns.map(({ name, dtype }) => ({ name, dtype }));
  return { kind: "table", type: "DataFrame", columns, indexNames: variable.indexNames };
}
