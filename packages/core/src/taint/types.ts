import type { Severity } from "../diagnostic.js";
import type { Query } from "../matcher/types.js";

/** A query without what all the queries of its rule share. */
export type QueryPart = Omit<Query, "utils" | "constraints">;

/** Values that must not get from some places to others. */
export interface Flow {
  readonly sources: readonly QueryPart[];
  readonly sanitizers: readonly QueryPart[];
  readonly guards: readonly QueryPart[];
  readonly sinks: readonly QueryPart[];
  readonly unknown?: boolean | undefined;
  readonly maxSteps?: number | undefined;
  readonly doubtful?: Severity | undefined;
  readonly severity?: Severity | undefined;
  readonly message?: string | undefined;
  readonly note?: string | undefined;
}

/** A rule's `taint`, compiled. It is plain JSON. */
export interface TaintQuery extends Pick<Query, "utils" | "constraints"> {
  readonly flows: readonly Flow[];
}
