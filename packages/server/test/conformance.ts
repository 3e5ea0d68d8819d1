import Ajv from "ajv/dist/2020.js";
import { expect } from "vitest";

/** A client that also holds each answer to what the server's OpenAPI says of it. */
export async function conforming(client) {
  const { body: document } = await client.get("/openapi.json");
  const ajv = new Ajv({ strict: false, validateFormats: false });
  const validators = new Map();
  const wrap = (inner) => {
    const checked =
      (method) =>
      async (path, ...rest) => {
        const answer = await inner[method](path, ...rest);
        const fits = (route) =>
          new RegExp(`^${route.replace(/{\w+}/g, "[^/]+")}(\\?|$)`).test(path);
        const [, { [method]: operation }] = Object.entries(document.paths).find(
          ([route, item]) => fits(route) && item[method],
        );
        const { responses } = operation;
        const { content } = responses[answer.status] ?? responses[`${String(answer.status)[0]}XX`];
        const [type] = answer.headers.get("content-type").split(";");
        const { schema } = content[type] ?? content["*/*"];
        const validate = validators.get(schema) ?? ajv.compile({ ...document, allOf: [schema] });
        validators.set(schema, validate);
        expect(validate(answer.body) || validate.errors).toBe(true);
        return answer;
      };
    const methods = Object.fromEntries(
      ["get", "post", "delete"].map((name) => [name, checked(name)]),
    );
    return { ...inner, ...methods, as: (token) => wrap(inner.as(token)) };
  };
  return wrap(client);
}
