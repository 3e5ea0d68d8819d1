// The root's `prepare` and `prepack`. npm installs only the root of a git repository, so the root
// stands for packages/pyvet, and carries the other packages where Node looks for them from there.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { calledByPnpm } from "./install.js";
import { listPackages } from "./packages.js";
import { root } from "./shell.js";
import { pack, tarballOf } from "./tarballs.js";

// pnpm runs `prepare` at the end of the very install that it would start.
if (calledByPnpm() && process.env.npm_lifecycle_event === "prepare") process.exit(0);

const carried = join(root, "packages", "node_modules");
rmSync(carried, { recursive: true, force: true });
await pack();
const { extract } = await import("tar");
for (const item of listPackages().filter(({ name }) => name !== "pyvet")) {
  const cwd = join(carried, item.name);
  mkdirSync(cwd, { recursive: true });
  await extract({ file: tarballOf(item), cwd, strip: 1 });
}
