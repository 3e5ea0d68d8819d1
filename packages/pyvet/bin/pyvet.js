#!/usr/bin/env node
// CommonJS, by the package.json beside it, so that a check never waits for Node's loader of ES modules.

function start(args) {
  if (args[0] === "check") return require("../dist/check/start.cjs").main(args);
  // Node 22 and later keep compiled code between starts.
  require("node:module").enableCompileCache?.();
  return import("../dist/cli.js");
}

// Node ends when nothing is left to wait for. A command that had not finished by then must not
// pass for a success, and gets the code that an ES module would.
let isDone = false;
process.once("beforeExit", () =>
  process.once("exit", () => {
    if (!isDone) process.exitCode ??= 13;
  }),
);
start(process.argv.slice(2)).then(() => {
  isDone = true;
});
