import { createRequire } from "node:module";
import swagger from "@fastify/swagger";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import type { App } from "./context.js";

/** Serves the description of every route that is added after this. */
export async function describeApi(app: App, needsToken: boolean): Promise<void> {
  const { version, description } = createRequire(import.meta.url)("@pyvet/server/package.json");
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "pyvet", version, description },
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
      security: needsToken ? [{ token: [] }] : [],
    },
    transform(route) {
      const { schema, url } = jsonSchemaTransform(route);
      return { url, schema: route.route.config?.public ? { ...schema, security: [] } : schema };
    },
    transformObject: jsonSchemaTransformObject,
  });
  app.get("/openapi.json", { config: { public: true }, schema: { hide: true } }, () =>
    app.swagger(),
  );
}
