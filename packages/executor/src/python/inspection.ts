import * as z from "zod";

export interface InspectRequest {
  /** Dotted modules to look for, such as "scipy.signal". */
  modules?: string[];
  /** Dotted modules or classes whose names are wanted, such as "pandas.DataFrame". */
  attributes?: string[];
}

/** Plain facts about the interpreter that code will run on. */
export interface Inspection {
  /** Such as "3.12.1". */
  pythonVersion: string;
  /** The names that code starts with, and the module that each stands for. */
  boundNames: Record<string, string>;
  /** Every top-level module that can be imported. */
  installedModules: string[];
  /** The versions of the data libraries that are installed, by distribution name. */
  versions: Record<string, string>;
  /** The same for all that is worth importing: those, and any that is not a mere dependency. */
  libraries?: Record<string, string> | undefined;
  /** Whether each of the requested modules exists. */
  modules: Record<string, boolean>;
  /** The names in each requested path, submodules included. Null where there is no such path. */
  attributes: Record<string, string[] | null>;
  /** The requested classes that each function or class in those paths is declared to return. */
  returns?: Record<string, string[]> | undefined;
}

/** There are thousands of names, and `z.array` would take a cold start milliseconds over them. */
const names = z.custom<string[]>(
  (list) => Array.isArray(list) && list.every((name) => typeof name === "string"),
);

const inspectionSchema: z.ZodType<Inspection> = z.object({
  pythonVersion: z.string(),
  boundNames: z.record(z.string(), z.string()),
  installedModules: names,
  versions: z.record(z.string(), z.string()),
  libraries: z.record(z.string(), z.string()).optional(),
  modules: z.record(z.string(), z.boolean()),
  attributes: z.record(z.string(), names.nullable()),
  returns: z.record(z.string(), names).optional(),
});

/** Checks what `inspect_interpreter` sent. Throws if it is malformed. */
export function parseInspection(json: unknown): Inspection {
  return inspectionSchema.parse(json);
}
