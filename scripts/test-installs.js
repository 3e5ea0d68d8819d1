// npm run test:installs -- [--lts] [FILTER...]
import { parseArgs } from "node:util";
import { finish, ltsEnvironment, vitest } from "./suites.js";
import { pack } from "./tarballs.js";

const { values, positionals } = parseArgs({
  options: { lts: { type: "boolean" } },
  allowPositionals: true,
});
await pack();
const args = ["--config", "dev/installs/vitest.config.ts", ...positionals];
finish([vitest(args, values.lts ? ltsEnvironment() : undefined)]);
