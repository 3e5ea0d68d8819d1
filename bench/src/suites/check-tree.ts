import { appendFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { devProgram, repositoryRoot, tempFolder } from "@pyvet/testkit";
import { copyFiles, pythonFolder, sourceFiles, spread } from "../check/corpus.js";
import { command, race, ratiosOf } from "../check/race.js";
import { yamlRules } from "../check/yaml-rules.js";
import type { Report } from "../report.js";

export default async function checkTree(): Promise<Report> {
  const rules = [...yamlRules(20)].map(([id, text]) => [`pack/rules/${id}.yaml`, text]);
  using folder = tempFolder({
    ...Object.fromEntries(rules),
    "pack/pack.yaml": "version: 1\nname: bench",
    "sgconfig.yml": "ruleDirs: [pack/rules]",
    "security.yaml": "rules: { data: off, anti-patterns: off, typing: off, import-order: off }",
    "only.yaml":
      "packs: [./pack]\nrules: { security: off, data: off, anti-patterns: off, typing: off, import-order: off }",
  });
  process.env.PYVET_CACHE_DIR = folder.file("cache");
  const entry = join(repositoryRoot, "packages/pyvet/bin/pyvet.js");
  const pyvet = (...args: string[]) =>
    command(folder.path, process.execPath, entry, "check", ...args);
  const peer = (name: string, ...args: string[]) =>
    command(folder.path, devProgram("lint", name), ...args);
  const ruff = (path: string) => peer("ruff", "check", "--no-cache", "--select", "E,F,S,B,I", path);

  const library = pythonFolder("stdlib");
  const files = sourceFiles(library, /site-packages|\btests?\b|idle|lib2to3/);
  const bytes = copyFiles(files, library, folder.file("tree"));
  copyFiles(spread(files, Math.round(files.length / 10)), library, folder.file("tenth"));
  pyvet("--no-cache", "tenth")();
  const tree = await race(
    {
      "pyvet, built-in packs": pyvet("--no-cache", "tree"),
      "pyvet, security pack alone": pyvet("--no-cache", "--config", "security.yaml", "tree"),
      "pyvet, a tenth of the files": pyvet("--no-cache", "tenth"),
      "pyvet, 20 YAML rules": pyvet("--no-cache", "--config", "only.yaml", "tree"),
      "ast-grep, the same rules": peer("ast-grep", "scan", "tree"),
      ruff: ruff("tree"),
    },
    3,
    0,
  );
  const slow = await race({ bandit: peer("bandit", "--quiet", "--recursive", "tree") }, 1, 0);

  const packages = pythonFolder("purelib");
  const small = sourceFiles(packages).filter((file) => statSync(join(packages, file)).size < 8000);
  const many = Array.from({ length: 5000 }, (_, at) => small[at % small.length] as string);
  let manyBytes = 0;
  for (let at = 0; at < many.length; at += small.length) {
    manyBytes += copyFiles(many.slice(at, at + small.length), packages, folder.file(`many/${at}`));
  }
  const checkMany = pyvet("many");
  const cached = await race(
    {
      "pyvet, 5,000 files, one changed": (round) => {
        appendFileSync(folder.file(`many/0/${many[0]}`), `\nchanged = ${round}\n`);
        checkMany();
      },
      "ruff, 5,000 files, no cache": ruff("many"),
    },
    3,
  );

  const timings = { ...tree, ...slow, ...cached };
  const ratio = ratiosOf(timings);
  const megabytes = (count: number): string => `${(count / 1e6).toFixed(1)} MB`;
  return {
    title: "Checking a large tree",
    method:
      "Whole commands with their default text output and threads, in turns, three times each; bandit runs once. The tree is Python's standard library without its tests. " +
      "The security pack covers bandit's ground; the other packs go beyond it. ruff has the rule sets E, F, S, B and I. The 5,000 files are modules under 8 kB from pandas, scipy and other installed packages, repeated as needed.",
    timings,
    facts: {
      tree: `${files.length} files, ${megabytes(bytes)}`,
      "5,000 files": megabytes(manyBytes),
    },
    goals: [
      ...[5, 8].flatMap((atLeast) =>
        (["built-in packs", "security pack alone"] as const).map((packs) => ({
          name: `faster than bandit, ${packs}`,
          ...ratio("bandit", `pyvet, ${packs}`),
          atLeast,
        })),
      ),
      {
        name: "against ast-grep with the same rules",
        ...ratio("pyvet, 20 YAML rules", "ast-grep, the same rules"),
        atMost: 2,
      },
      {
        name: "cached, against ruff without its cache",
        ...ratio("pyvet, 5,000 files, one changed", "ruff, 5,000 files, no cache"),
        atMost: 1,
      },
      {
        name: "10 times the files",
        ...ratio("pyvet, built-in packs", "pyvet, a tenth of the files"),
        atMost: 12,
      },
    ],
  };
}
