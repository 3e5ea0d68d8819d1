import { extname } from "node:path";
import contentDisposition from "content-disposition";
import { z } from "zod";
import { artifactsPath } from "../data/artifacts.js";
import type { App, Context } from "../http/context.js";
import { notFound } from "../http/http-error.js";
import { refusals } from "../schemas/results.js";

/** Only types that no browser runs, as a page, a script or a style. */
const passiveTypes = new Map([
  [".png", "image/png"],
  [".jpg", "image/jpeg"],
  [".jpeg", "image/jpeg"],
  [".gif", "image/gif"],
  [".webp", "image/webp"],
  [".csv", "text/csv"],
  [".txt", "text/plain"],
]);

/** Downloads. Untrusted code wrote each file, so none may act with this origin's rights. */
export function artifactRoutes(app: App, { store }: Context): void {
  const content = { "*/*": { schema: z.string().meta({ format: "binary" }) } };
  const schema = {
    operationId: "download",
    summary: "Download an artifact, by the `url` in a result",
    tags: ["files"],
    params: z.object({ hash: z.string(), name: z.string() }),
    response: { 200: { description: "The file.", content }, ...refusals },
  };
  app.get(`${artifactsPath}/:hash/:name`, { schema }, async ({ owner, params }, reply) => {
    const stored = await store.read(owner, params.hash);
    if (!stored) throw notFound("There is no such artifact, or it has expired.");
    const type = passiveTypes.get(extname(params.name).toLowerCase());
    return reply
      .headers({
        "content-type": type ?? "application/octet-stream",
        "content-length": stored.size,
        "content-disposition": contentDisposition(params.name),
        "content-security-policy": "sandbox; default-src 'none'",
        "cross-origin-resource-policy": "same-origin",
      })
      .send(stored.stream as never);
  });
}
