import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createAnalyzer } from "@pyvet/analyzer";
import { devProgram, tempFolder } from "@pyvet/testkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createValidator } from "../src/index.js";
import { writtenRules } from "./ast-grep-rules.js";

const library = execFileSync(
  devProgram("test"),
  ["-c", "import sysconfig; print(sysconfig.get_path('stdlib'), end='')"],
  { encoding: "utf8" },
);
const names = (process.env.FUZZ_FILES ?? "textwrap copy shlex reprlib contextlib").split(" ");
const sources = Object.fromEntries(
  names.map((name) => [`${name}.py`, readFileSync(join(library, `${name}.py`), "utf8")]),
);

const toYaml = (body, index) =>
  JSON.stringify({ id: `r${index}`, language: "python", severity: "info", message: "m", ...body });

function runAstGrep(bodies) {
  const rules = Object.fromEntries(bodies.map((body, n) => [`rules/${n}.yml`, toYaml(body, n)]));
  using folder = tempFolder({ ...sources, ...rules, "sgconfig.yml": "ruleDirs: [rules]" });
  const { stdout, stderr, status } = spawnSync(
    devProgram("lint", "ast-grep"),
    ["scan", "--json=compact", "--threads=1"],
    { cwd: folder.path, encoding: "utf8", maxBuffer: 1 << 30 },
  );
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const validatorOf = (bodies) =>
  createValidator({ packs: [{ name: "t", rules: bodies.map(toYaml) }] });

/** Compares every match, and gives the share of the rules that matched anything. */
async function expectSameMatches(bodies) {
  const theirs = bodies.map(() => new Set());
  for (const { ruleId, file, range } of runAstGrep(bodies)) {
    const { start, end } = range;
    const place = [file, start.line + 1, start.column + 1, end.line + 1, end.column + 1];
    theirs[ruleId.slice(1)].add(place.join(":"));
  }
  const validator = await validatorOf(bodies);
  const ours = bodies.map(() => new Set());
  for (const [file, code] of Object.entries(sources)) {
    for (const { rule, line, column, endLine, endColumn } of validator.check(code).diagnostics) {
      ours[rule.slice(3)].add([file, line, column, endLine, endColumn].join(":"));
    }
  }
  const only = (a, b) => [...a].filter((place) => !b.has(place)).slice(0, 3);
  const differences = bodies
    .map((body, n) => ({
      rule: JSON.stringify(body),
      missed: only(theirs[n], ours[n]),
      extra: only(ours[n], theirs[n]),
    }))
    .filter(({ missed, extra }) => missed.length + extra.length > 0);
  expect(differences).toEqual([]);
  return theirs.filter(({ size }) => size > 0).length / bodies.length;
}

async function loadable(bodies) {
  const loaded = await Promise.allSettled(bodies.map((body) => validatorOf([body])));
  return bodies.filter((_, index) => loaded[index].status === "fulfilled");
}

test("written rules match what ast-grep matches", async () => {
  expect(await expectSameMatches(writtenRules)).toBeGreaterThan(0.7);
});

test("patterns cut from real code match what ast-grep matches", async () => {
  const analyzer = await createAnalyzer();
  const pieces = Object.values(sources)
    .flatMap((code) => {
      const module = analyzer.analyze(code);
      return ["expression", "_simple_statement"].flatMap((kind) => module.nodesOfKind(kind));
    })
    .filter((node) => node.lastId - node.id > 3 && /^[^\n$]{1,70}$/.test(node.text));
  const hole = fc.constantFrom("", "", "", "", "$A", "$B", "$C", "$_", "$$$", "$$$X", "$$D");
  const cut = (node, holes, isTop = true) => {
    const filler = !isTop && node.isNamed && holes.pop();
    if (filler) return filler;
    if (node.kind === "string") return node.text;
    let text = "";
    let at = 0;
    for (const child of node.children) {
      text += node.text.slice(at, child.start - node.start) + cut(child, holes, false);
      at = child.end - node.start;
    }
    return text + node.text.slice(at);
  };
  const body = fc
    .tuple(
      fc.nat(pieces.length - 1),
      fc.array(hole, { minLength: 12, maxLength: 12 }),
      fc.constantFrom("smart", "smart", "cst", "ast", "relaxed", "signature"),
    )
    .map(([n, holes, strictness]) => ({
      rule: { pattern: { context: cut(pieces[n], holes), strictness } },
    }));
  const bodies = await loadable(fc.sample(fc.noBias(body)));
  expect(await expectSameMatches(bodies)).toBeGreaterThan(0.7);
});

test("random combinations of matchers match what ast-grep matches", async () => {
  const kinds = "call block if_statement return_statement attribute assignment function_definition";
  const kind = fc.constantFrom(...kinds.split(" ")).map((name) => ({ kind: name }));
  const patterns = ["$A.$B", "$A($$$)", "$B = $A", "return $A", "self", "$A"];
  const atom = fc.oneof(
    kind,
    fc.constantFrom(...patterns).map((pattern) => ({ pattern })),
    fc.constantFrom({ regex: "^(self|cls)$" }, { regex: "None" }, { nthChild: 2 }),
  );
  const field = fc.constantFrom(undefined, undefined, "body", "right", "function", "object");
  const { matcher } = fc.letrec((tie) => {
    const relation = (key, inField) =>
      fc
        .tuple(tie("matcher"), fc.oneof(fc.constantFrom("neighbor", "end"), atom), inField)
        .map(([of, stopBy, name]) => ({ [key]: { ...of, stopBy, field: name } }));
    return {
      matcher: fc.oneof(
        { maxDepth: 2 },
        atom,
        tie("matcher").map((not) => ({ not })),
        fc.tuple(tie("matcher"), tie("matcher")).map((any) => ({ any })),
        fc.tuple(tie("matcher"), tie("matcher")).map((all) => ({ all })),
        ...["inside", "has"].map((key) => relation(key, field)),
        ...["follows", "precedes"].map((key) => relation(key, fc.constant(undefined))),
      ),
    };
  });
  const root = fc.oneof(
    kind,
    fc.constantFrom(...patterns.slice(0, 4)).map((pattern) => ({ pattern })),
  );
  // ast-grep has the module precede its own statements, a fault that pyvet does not copy.
  const body = fc
    .tuple(root, matcher)
    .map((all) => ({ rule: { all } }))
    .filter((item) => !/"inside".*"precedes"/.test(JSON.stringify(item)));
  const bodies = await loadable(fc.sample(fc.noBias(body)));
  expect(await expectSameMatches(bodies)).toBeGreaterThan(0.3);
});

test.each(writtenRules.filter(({ fix }) => fix))("the fix $fix is ast-grep's", async (body) => {
  const validator = await validatorOf([body]);
  const matches = runAstGrep([body]).sort(
    (a, b) => b.range.byteOffset.start - a.range.byteOffset.start,
  );
  expect(matches.length).toBeGreaterThan(0);
  for (const [name, code] of Object.entries(sources)) {
    let bytes = Buffer.from(code);
    for (const { file, replacement, replacementOffsets: span } of matches) {
      if (file !== name) continue;
      const parts = [
        bytes.subarray(0, span.start),
        Buffer.from(replacement),
        bytes.subarray(span.end),
      ];
      bytes = Buffer.concat(parts);
    }
    expect(validator.fix(code).code).toBe(bytes.toString());
  }
});
