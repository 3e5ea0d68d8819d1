// npm runs this when it installs from a clone or a git URL, and for `npm install` in the clone.
import { compile } from "./compile.js";
import { calledByPnpm, install } from "./install.js";

// pnpm runs it at the end of the very install that it would start.
if (!calledByPnpm()) {
  await install();
  await compile({ types: true });
}
