import { createRequire } from "node:module";

const start: typeof import("./start.js") = createRequire(import.meta.url)("./start.cjs");
await start.work();
