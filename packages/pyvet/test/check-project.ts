import { runPyvet, tempFolder } from "@pyvet/testkit";

const builtInsOff = ["security", "data", "anti-patterns", "typing", "import-order"].map(
  (name) => `  ${name}: off\n`,
);

/** A config that runs only the `team` pack, which ends in `rules:` so that tests can add to it. */
export const teamConfig = `version: 1\npacks: [./team]\nrules:\n${builtInsOff.join("")}`;

const rule = (id, severity, rest = "") =>
  `id: ${id}\nseverity: ${severity}\nmessage: No ${id}.\nrule: { pattern: ${id}() }\n${rest}`;

/** A project in which `bad()` is an error, `old()` has a safe fix and `odd()` an unsafe one. */
export function teamProject(files = {}) {
  const folder = tempFolder({
    "pyvet.yaml": teamConfig,
    "team/pack.yaml": "version: 1\nname: team",
    "team/rules/bad.yaml": rule("bad", "error"),
    "team/rules/old.yaml": rule("old", "warning", "fix: new()"),
    "team/rules/odd.yaml": rule("odd", "info", "fix: even()\nfixSafety: unsafe"),
    ...files,
  });
  const env = { PYVET_CACHE_DIR: folder.file(".cache") };
  const run = (args, options = {}) => runPyvet(args, { cwd: folder.path, env, ...options });
  return {
    ...folder,
    run,
    check: (...args) => run(["check", ...args]),
    /** Each finding as `FILE:LINE RULE`. */
    async findings(...args) {
      const { stdout, stderr } = await run(["check", "--format", "json", ...args]);
      if (stderr) throw new Error(stderr);
      return JSON.parse(stdout).diagnostics.map(
        ({ file, line, rule }) => `${file}:${line} ${rule}`,
      );
    },
  };
}
