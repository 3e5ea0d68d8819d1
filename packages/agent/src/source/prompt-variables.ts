import { nearestName } from "@pyvet/core";
import type { DataDescription } from "@pyvet/executor";
import type { PromptVariable } from "@pyvet/generator";
import type { Dataset } from "./data-source.js";

/** Joins what the sandbox found in the data to what its source says of it. */
export function promptVariables(
  described: DataDescription,
  notes: Dataset["notes"] = {},
): Record<string, PromptVariable> {
  refuseStrays(Object.keys(notes), Object.keys(described), "variable");
  const variables = Object.entries(described).map(([name, variable]): [string, PromptVariable] => {
    const { description, columns: meanings = {} } = notes[name] ?? {};
    if (variable.kind === "value") return [name, { ...variable, description }];
    const byName = new Map(Object.entries(meanings));
    const columns = variable.columns.map((one) => ({ ...one, description: byName.get(one.name) }));
    const names = columns.map((column) => column.name);
    refuseStrays([...byName.keys()], names, `column of ${name}`);
    return [name, { ...variable, description, columns }];
  });
  return Object.fromEntries(variables);
}

/** A misspelt note would be lost, and the answer might then be wrong with no sign of it. */
function refuseStrays(noted: string[], real: string[], what: string): void {
  const stray = noted.find((name) => !real.includes(name));
  if (stray === undefined) return;
  const nearest = nearestName(stray, real);
  const advice = nearest ? `Did you mean "${nearest}"?` : "Remove the note.";
  throw new TypeError(`There is a note on "${stray}", which is no ${what}. ${advice}`);
}
