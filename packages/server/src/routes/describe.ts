import { toJson } from "@pyvet/executor";
import { z } from "zod";
import { readInputs } from "../data/inputs.js";
import type { App, Context } from "../http/context.js";
import { hangUpSignal } from "../http/hang-up.js";
import { dataSchema } from "../schemas/data.js";
import { refusals } from "../schemas/results.js";

const table = z.looseObject({
  kind: z.literal("table"),
  rowCount: z.int(),
  columns: z.array(z.looseObject({ name: z.string(), dtype: z.string(), nulls: z.int() })),
  sample: z.array(z.array(z.unknown())),
  notes: z.array(z.string()),
});

const value = z.looseObject({ kind: z.literal("value"), type: z.string(), preview: z.string() });

const description = z
  .record(z.string(), z.union([table, value]))
  .meta({ id: "DataDescription", description: "What each variable holds." });

/** POST /v1/describe. */
export function describeRoutes(app: App, { pyvet, store }: Context): void {
  const schema = {
    operationId: "describe",
    summary: "Read data, and tell each table's columns, size and first rows",
    tags: ["work"],
    body: z.strictObject({ data: dataSchema }),
    response: { 200: description, ...refusals },
  };
  app.post("/v1/describe", { schema }, async ({ owner, body }, reply) => {
    const signal = hangUpSignal(reply);
    const { data = {} } = await readInputs(store, owner, body);
    return toJson(await pyvet.describe(data, { signal })) as z.infer<typeof description>;
  });
}
