import { definePack, type Pack } from "@pyvet/core";
import { forbiddenImport } from "./analysis/forbidden-import.js";
import { forbiddenOpen } from "./analysis/forbidden-open.js";
import { noOutput } from "./analysis/no-output.js";

/** What unreviewed analysis code may not do, and the common security faults of a project. */
export const security: Pack = definePack({
  folder: new URL("..", import.meta.url),
  rules: [forbiddenImport, forbiddenOpen, noOutput],
});

export default security;
