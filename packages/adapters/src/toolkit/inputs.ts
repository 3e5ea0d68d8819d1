import { statSync } from "node:fs";
import { toJson } from "@pyvet/executor";
import type { Inputs } from "./types.js";

/** The inputs of the toolkit and of a call together. */
export function joinInputs(base: Inputs, added: Inputs): Required<Inputs> {
  return {
    data: { ...base.data, ...added.data },
    files: [...(base.files ?? []), ...(added.files ?? [])],
  };
}

/** Text that changes whenever the inputs may have. Undefined if there are none. */
export function identityOf({ data = {}, files = [] }: Inputs): string | undefined {
  const tables = Object.values(data).flatMap((input) => ("path" in input ? input.path : []));
  if (Object.keys(data).length + files.length === 0) return undefined;
  const changed = [...tables, ...files].map(
    (path) => statSync(path, { throwIfNoEntry: false })?.ctimeMs,
  );
  return JSON.stringify(toJson([data, files, changed]));
}
