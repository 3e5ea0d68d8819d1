import { definePack, type Pack } from "@pyvet/core";
import { unsortedImports } from "./unsorted-imports.js";

export { classifyModule, type KnownModules, type Section } from "./classify-module.js";

/** isort's default order of imports, with a fix. */
export const importOrder: Pack = definePack({
  folder: new URL("..", import.meta.url),
  rules: [unsortedImports],
});

export default importOrder;
