import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { upward } from "./paths.js";

const vendorName = "_?(vendor(ed)?|(third|3rd)[_-]?party)";
const vendorFolder = new RegExp(`^${vendorName}$`);
/** A quick test, which every path with such a folder passes. */
const inVendorFolder = new RegExp(`${vendorName}[/\\\\]`);
/** A shop's own app may be called `vendor` too. */
const appFiles = ["apps.py", "models.py", "views.py", "urls.py", "routes.py", "router.py"];

/** Whether a file under `top` is a copy of another project's. A folder that `exclude` names is left to it. */
export function isVendored(path: string, top: string, exclude: readonly string[]): boolean {
  if (!path.startsWith(top) || !inVendorFolder.test(path)) return false;
  return upward(dirname(path)).some(
    (folder) =>
      folder.length > top.length &&
      vendorFolder.test(basename(folder)) &&
      !exclude.some((glob) => glob.split(/[!/\\]/).includes(basename(folder))) &&
      !appFiles.some((name) => existsSync(join(folder, name))),
  );
}
