import type { z } from "zod";
import { readInputs } from "../data/inputs.js";
import { inTurn, measureSource } from "../guards/source.js";
import type { App, Context } from "../http/context.js";
import { hangUpSignal } from "../http/hang-up.js";
import { checkRequest } from "../schemas/requests.js";
import { checkResult, refusals } from "../schemas/results.js";

/** POST /v1/check, which is too quick to be worth a job. */
export function checkRoutes(app: App, { pyvet, store, limits }: Context): void {
  const schema = {
    operationId: "check",
    summary: "Check Python without running it",
    tags: ["work"],
    body: checkRequest,
    response: { 200: checkResult, ...refusals },
  };
  app.post("/v1/check", { schema }, async ({ owner, body }, reply) => {
    const bytes = measureSource(limits, body.code);
    const signal = hangUpSignal(reply);
    const inputs = await readInputs(store, owner, body);
    const result = await inTurn(owner, bytes, () => {
      signal.throwIfAborted();
      return pyvet.check(body.code, { ...inputs, profile: body.profile, signal });
    });
    return result as z.infer<typeof checkResult>;
  });
}
