import picomatch from "picomatch";
import { isInside, portablePath } from "./paths.js";

/**
 * Tests absolute paths against globs that start from `folder`. As in .gitignore, a glob with no
 * slash matches at any depth, a folder stands for all that it holds, and `!` makes an exception.
 */
export function globMatcher(globs: readonly string[], folder: string): (path: string) => boolean {
  const matches = picomatch(globs.filter((glob) => !glob.startsWith("!")).flatMap(spellings), {
    dot: true,
    ignore: globs
      .filter((glob) => glob.startsWith("!"))
      .flatMap((glob) => spellings(glob.slice(1))),
  });
  return (path) => isInside(folder, path) && matches(portablePath(folder, path));
}

function spellings(glob: string): string[] {
  const path = glob.replaceAll("\\", "/").replace(/\/+$/, "");
  const anchored = path.includes("/") ? path.replace(/^\.?\//, "") : `**/${path}`;
  return [anchored, `${anchored}/**`];
}
