// npm run build -- [--types] [PACKAGE...]
import { parseArgs } from "node:util";
import { compile } from "./compile.js";
import { install } from "./install.js";

const { values, positionals } = parseArgs({
  options: { types: { type: "boolean" } },
  allowPositionals: true,
});
await install();
await compile({ only: positionals, types: values.types });
