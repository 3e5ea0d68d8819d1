import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { compile } from "./compile.js";
import { install, pnpm } from "./install.js";
import { progress, root } from "./shell.js";

const tarballFolder = join(root, ".cache", "tarballs");

/** @param {import("./packages.js").Package} item */
export function tarballOf({ name, manifest }) {
  return join(tarballFolder, `${name.replace("@", "").replace("/", "-")}-${manifest.version}.tgz`);
}

/** Packs every package, as it would be published. */
export async function pack() {
  await install();
  await compile({ types: true });
  progress(`packing into ${tarballFolder}`);
  rmSync(tarballFolder, { recursive: true, force: true });
  mkdirSync(tarballFolder, { recursive: true });
  const filters = ["--filter=./packages/*", "--filter=./rules/*"];
  // All is built, so each package's `prepack` would only find that out again.
  const args = ["pack", "--config.ignore-scripts=true", "--pack-destination", tarballFolder];
  pnpm([...filters, ...args], { stdio: ["ignore", "ignore", 2] });
}
