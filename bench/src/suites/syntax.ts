import { readFileSync } from "node:fs";
import { findSyntaxError } from "@pyvet/analyzer";
import { systemProgram } from "@pyvet/testkit";
import Parser from "tree-sitter";
import Python from "tree-sitter-python";
import {
  classify,
  compare,
  standardLibrary,
  VERSIONS,
} from "../../../packages/analyzer/src/syntax/oracle/cpython.js";
import { damage, definitionsOf } from "../../../packages/analyzer/src/syntax/oracle/damage.js";
import { measure } from "../measure.js";
import type { Report } from "../report.js";

const EDITS = 10_000;

export default async function syntax(): Promise<Report> {
  const facts: Record<string, string> = {};
  let refusals = 0;
  const caught: number[] = [];
  const sameLine: number[] = [];
  let files: string[] = [];
  for (const version of VERSIONS) {
    const python = systemProgram(`python${version}`);
    if (!python) throw new Error(`python${version} is missing: run .ci/parts/pythons.sh.`);
    files = standardLibrary(python).map((path) => readFileSync(path, "utf8"));
    const sources = [...files, ...damage(files.flatMap(definitionsOf), EDITS, 2)];
    const { valid, invalid, refused, missed, misplaced } = classify(
      compare(python, version, sources),
    );
    refusals += refused.length;
    caught.push(100 * (1 - missed.length / invalid.length));
    sameLine.push(100 * (1 - misplaced.length / (invalid.length - missed.length)));
    facts[`Python ${version}, ${files.length} files`] =
      `${refused.length} of ${valid.length} valid refused; of ${invalid.length} invalid, ` +
      `${missed.length} missed and ${misplaced.length} on another line`;
  }

  const sample = files.filter((_, index) => index % 3 === 0);
  const parser = new Parser();
  parser.setLanguage(Python as Parser.Language);
  const verdict = await measure(() => sample.map((text) => findSyntaxError(text)), { rounds: 5 });
  const parse = await measure(() => sample.map((text) => parser.parse(text)), { rounds: 3 });
  return {
    title: "Syntax",
    method:
      "Each CPython's `compile()` and pyvet judge that version's standard library, and " +
      `${EDITS} of its definitions with one seeded edit each. The shares are the worst version's. ` +
      `The times are for ${sample.length} files of the newest library.`,
    timings: { "syntax verdict": verdict, "bare tree-sitter parse": parse },
    facts,
    goals: [
      { name: "valid sources refused", value: refusals, unit: "", atMost: 0 },
      { name: "invalid sources caught", value: Math.min(...caught), unit: "%", atLeast: 99.5 },
      { name: "of those, on CPython's line", value: Math.min(...sameLine), unit: "%", atLeast: 95 },
      {
        name: "time, as a share of the parse",
        value: (100 * verdict.median) / parse.median,
        unit: "%",
        atMost: 20,
      },
    ],
  };
}
