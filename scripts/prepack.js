// Runs before a package is packed or published, so that no tarball lacks its code or its types.
import { compile } from "./compile.js";
import { calledByPnpm, install } from "./install.js";
import { progress } from "./shell.js";

if (!calledByPnpm()) {
  progress("only pnpm turns `workspace:` into versions. Run `npm run pack` in the clone's root.");
  process.exit(2);
}
await install();
await compile({ types: true });
