import { HttpError } from "../http/http-error.js";
import type { WorkOptions } from "../options.js";

type Offers = Pick<WorkOptions, "check" | "ask" | "eval">;

/** A spec can call any function and evaluate any expression, so no rule pack can vouch for one. */
export function offersEvals(offers: Offers): boolean {
  return offers.eval ?? offers.check === false;
}

/** Throws for a kind of job that the operator does not offer. */
export function requireOffered(offers: Offers, kind: string): void {
  if (kind === "ask" && offers.ask === false) throw turnedOff("The operator has turned ask off.");
  if (kind !== "eval" || offersEvals(offers)) return;
  throw turnedOff(
    "This server runs no evals, as their code meets none of its rules. Its operator can allow them with `pyvet serve --eval`.",
  );
}

export const turnedOff = (message: string): HttpError => new HttpError(403, "turned-off", message);
