// npm run test:lts -- [FILTER...]. One install serves both Nodes: the parser's addon uses Node-API,
// and each Node loads an isolated-vm of its own.
import { finish, ltsEnvironment, setUp, setUpExecutor, vitest } from "./suites.js";

await setUp();
setUpExecutor();
finish([vitest(process.argv.slice(2), ltsEnvironment())]);
