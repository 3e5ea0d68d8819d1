// Module hooks. They give this copy of `@pyvet/core` to a trusted pack that has none installed.
import type { ResolveFnOutput, ResolveHook } from "node:module";

type Next = (specifier: string, context: object) => ResolveFnOutput;

let coreUrl: string;

export function initialize(url: string): void {
  coreUrl = url;
}

export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch (error) {
    return fallBack(specifier, coreUrl, error);
  }
};

export const resolveSync =
  (url: string) =>
  (specifier: string, context: object, next: Next): ResolveFnOutput => {
    try {
      return next(specifier, context);
    } catch (error) {
      return fallBack(specifier, url, error);
    }
  };

function fallBack(specifier: string, url: string, error: unknown): ResolveFnOutput {
  if (specifier !== "@pyvet/core" && specifier !== "pyvet/core") throw error;
  return { url, shortCircuit: true };
}
