#!/usr/bin/env node
import module from "node:module";

const args = process.argv.slice(2);
if (args[0] === "check") {
  await module
    .createRequire(import.meta.url)("../dist/check/start.cjs")
    .main(args);
} else {
  // Node 22 and later keep compiled code between starts.
  module.enableCompileCache?.();
  await import("../dist/cli.js");
}
