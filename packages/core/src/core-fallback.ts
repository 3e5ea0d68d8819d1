// A module hook. It gives this copy of `@pyvet/core` to a trusted pack that has none installed.
import type { ResolveHook } from "node:module";

export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch (error) {
    if (specifier !== "@pyvet/core" && specifier !== "pyvet/core") throw error;
    return { url: new URL("index.js", import.meta.url).href, shortCircuit: true };
  }
};
