#!/usr/bin/env node
// CommonJS, by the package.json beside it, so that a check never waits for Node's loader of ES modules.
const args = process.argv.slice(2);
if (args[0] === "check") {
  require("../dist/check/start.cjs").main(args);
} else {
  // Node 22 and later keep compiled code between starts.
  require("node:module").enableCompileCache?.();
  import("../dist/cli.js");
}
