import { definePack } from "@pyvet/core";

export default definePack({ folder: new URL(".", import.meta.url) });
