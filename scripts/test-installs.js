// npm run test:installs -- [--lts] [FILTER...]
import { finish, ltsEnvironment, vitest } from "./suites.js";
import { pack } from "./tarballs.js";

await pack();
const env = process.argv.includes("--lts") ? ltsEnvironment() : undefined;
const filters = process.argv.slice(2).filter((arg) => arg !== "--lts");
finish([vitest(["--config", "dev/installs/vitest.config.ts", ...filters], env)]);
