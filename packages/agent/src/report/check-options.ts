import { nearestName } from "@pyvet/core";
import type { Options } from "./work.js";

const modelStages = ["fetch", "extract", "chart", "summarise"];

/** Throws for options that would be ignored, or that leave nothing to report on. */
export function checkOptions({ models, stages, search, data, documents }: Options): void {
  refuseUnknown(models, modelStages, "has a model");
  refuseUnknown(stages, [...modelStages, "render"], "can be replaced");
  const given = data && (typeof data.load === "function" || Object.keys(data).length > 0);
  if (!given && !documents?.length && !search && !stages?.fetch) {
    throw new TypeError("There is nothing to report on. Give data, documents or a search.");
  }
}

function refuseUnknown(byStage: object | undefined, known: string[], what: string): void {
  const unknown = Object.keys(byStage ?? {}).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const nearest = nearestName(unknown, known);
  const advice = nearest ? `Did you mean "${nearest}"?` : `Choose from ${known.join(", ")}.`;
  throw new TypeError(`"${unknown}" is no stage that ${what}. ${advice}`);
}
