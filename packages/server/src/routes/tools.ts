import { nearestName } from "@pyvet/core";
import { isWireError } from "@pyvet/tools";
import { z } from "zod";
import { inTurn, measureSource } from "../guards/source.js";
import type { App, Context } from "../http/context.js";
import { hangUpSignal } from "../http/hang-up.js";
import { HttpError, notFound } from "../http/http-error.js";
import { refusals } from "../schemas/results.js";
import { servedTools, sourcesIn } from "../tools/served-tools.js";

const listing = z
  .object({
    tools: z.array(
      z.object({
        name: z.string(),
        group: z.string(),
        description: z.string(),
        inputSchema: z.looseObject({}).describe("JSON Schema."),
      }),
    ),
  })
  .describe("The source tools.");

/** GET /v1/tools, and a POST for each, so that OpenAPI gives each its own arguments. */
export function toolRoutes(app: App, { tools: offered, limits }: Context): void {
  const tools = servedTools(offered);
  const tags = ["tools"];

  const response = { 200: listing, ...refusals };
  app.get(
    "/v1/tools",
    { schema: { operationId: "listTools", summary: "List the source tools", tags, response } },
    () => ({
      tools: tools.map(({ name, group, description, inputSchema }) => {
        return { name, group, description, inputSchema: z.toJSONSchema(inputSchema) };
      }),
    }),
  );

  for (const { name, description, inputSchema: body, outputSchema, call } of tools) {
    const schema = {
      operationId: name,
      description,
      tags,
      body,
      response: { 200: outputSchema, ...refusals },
    };
    app.post(`/v1/tools/${name}`, { schema }, async ({ owner, body }, reply) => {
      const signal = hangUpSignal(reply);
      const bytes = measureSource(limits, ...sourcesIn(body));
      const answer = await inTurn(owner, bytes, () => {
        signal.throwIfAborted();
        return call(body, signal);
      });
      if (isWireError(answer)) throw new HttpError(400, "bad-source", answer.error);
      // Fastify would send a bare string as it is, which is not JSON.
      return reply.type("application/json").send(JSON.stringify(answer));
    });
  }

  const params = z.object({ name: z.string() });
  app.post("/v1/tools/:name", { schema: { hide: true, params } }, ({ params }) => {
    const nearest = nearestName(
      params.name,
      tools.map(({ name }) => name),
    );
    const advice = nearest ? `Did you mean ${nearest}?` : "GET /v1/tools lists them.";
    throw notFound(`There is no such tool. ${advice}`);
  });
}
