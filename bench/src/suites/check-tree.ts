import { appendFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { devProgram, tempFolder } from "@pyvet/testkit";
import { command } from "../check/command.js";
import { copyFiles, pythonFolder, sourceFiles, spread } from "../check/corpus.js";
import { peakMemory, phasesOf, pyvetCheck } from "../check/pyvet-check.js";
import { yamlRules } from "../check/yaml-rules.js";
import { race, ratiosOf } from "../measure.js";
import type { Report } from "../report.js";

export default async function checkTree(): Promise<Report> {
  const rules = [...yamlRules(20)].map(([id, text]) => [`pack/rules/${id}.yaml`, text]);
  using folder = tempFolder({
    ...Object.fromEntries(rules),
    "pack/pack.yaml": "version: 1\nname: bench",
    "empty.py": "",
    "sgconfig.yml": "ruleDirs: [pack/rules]",
    "security.yaml": "rules: { data: off, anti-patterns: off, typing: off, import-order: off }",
    "only.yaml":
      "packs: [./pack]\nrules: { security: off, data: off, anti-patterns: off, typing: off, import-order: off }",
  });
  process.env.PYVET_CACHE_DIR = folder.file("cache");
  const pyvet = (...args: string[]) => pyvetCheck(folder.path, ...args);
  const peer = (name: string, ...args: string[]) =>
    command(folder.path, devProgram("lint", name), ...args);
  const ruff = (path: string) => peer("ruff", "check", "--no-cache", "--select", "E,F,S,B,I", path);

  const library = pythonFolder("stdlib");
  const files = sourceFiles(library, /site-packages|\btests?\b|idle|lib2to3/);
  const bytes = copyFiles(files, library, folder.file("tree"));
  copyFiles(spread(files, Math.round(files.length / 10)), library, folder.file("tenth"));
  // These starts keep the compiled packs.
  for (const path of ["tenth", "empty.py"]) pyvet("--no-cache", path)();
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
    7,
  );

  const [base, tenth, whole] = ["empty.py", "tenth", "tree"].map((path) =>
    peakMemory(folder.path, "--no-cache", path),
  ) as [number, number, number];

  const timings = { ...tree, ...slow, ...cached };
  const ratio = ratiosOf(timings);
  const megabytes = (count: number): string => `${(count / 1e6).toFixed(1)} MB`;
  return {
    title: "Checking a large tree",
    method:
      "Whole commands with their default text output and threads, in turns, three times each, or seven on the 5,000 files; bandit runs once. The tree is Python's standard library without its tests. " +
      "The security pack covers bandit's ground; the other packs go beyond it. ruff has the rule sets E, F, S, B and I. The 5,000 files are modules under 8 kB from pandas, scipy and other installed packages, repeated as needed. " +
      "Memory is the peak resident size, and its growth is counted above that for an empty file. A profile is of one thread's run, in CPU time.",
    timings,
    facts: {
      tree: `${files.length} files, ${megabytes(bytes)}`,
      "5,000 files": megabytes(manyBytes),
      "peak memory: empty file, a tenth, the tree": `${[base, tenth, whole].map(Math.round).join(", ")} MiB`,
    },
    goals: [
      ...(["built-in packs", "security pack alone"] as const).map((packs) => ({
        name: `faster than bandit, ${packs}`,
        ...ratio("bandit", `pyvet, ${packs}`),
        atLeast: 8,
      })),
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
        name: "10 times the files, time",
        ...ratio("pyvet, built-in packs", "pyvet, a tenth of the files"),
        atMost: 12,
      },
      {
        name: "10 times the files, memory",
        value: (whole - base) / (tenth - base),
        unit: "×",
        atMost: 12,
      },
    ],
    profiles: [
      {
        name: "the tree, built-in packs",
        phases: phasesOf(folder.path, "--no-cache", "tree"),
        remedy:
          "tree-sitter's parse and the copy of its tree are the largest part. V8 compiles the same code anew for each thread at each start, which only a resident process would avoid.",
      },
      {
        name: "5,000 files from the cache",
        phases: phasesOf(folder.path, "many"),
        remedy:
          "The cache holds each file's printed text, so no finding is parsed or formatted. What remains is to list each folder, to ask for each file's dates, to read and verify one entry for each folder, and to ask again what the findings asked of other files. Asking only what a changed file can affect would save about a quarter.",
      },
    ],
  };
}
