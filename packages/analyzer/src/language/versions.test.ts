import { execFileSync } from "node:child_process";
import { systemProgram } from "@pyvet/testkit";
import { describe, expect, test } from "vitest";
import { builtinNames, pythonVersions, standardModules } from "../model.js";

describe.each(pythonVersions)("Python %s", (version) => {
  const python = systemProgram(`python${version}`);
  const ask = (names) => {
    const script = `import builtins, pkgutil, sys, sysconfig; print(*sorted(${names}))`;
    return execFileSync(python, ["-I", "-c", script], { encoding: "utf8" }).trim().split(" ");
  };

  test.skipIf(!python)("has the builtins that are listed", () => {
    expect([...builtinNames(version)].sort()).toEqual(ask("[*dir(builtins), 'WindowsError']"));
  });

  test.skipIf(!python)("has the standard modules that are listed", () => {
    // 3.9 keeps no list of its own, and a patch release may add a private module.
    const folder = "[m.name for m in pkgutil.iter_modules([sysconfig.get_path('stdlib')])]";
    const isPublic = (name) => !name.startsWith("_") && name !== "test";
    const real = ask(`getattr(sys, 'stdlib_module_names', ${folder})`).filter(isPublic);
    const listed = [...standardModules(version)].filter(isPublic).sort();
    expect(listed).toEqual(version === "3.9" ? expect.arrayContaining(real) : real);
  });
});
