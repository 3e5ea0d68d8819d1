import assert from "node:assert";
import { writeFileSync } from "node:fs";
import { createValidator } from "@pyvet/core";
import data from "@pyvet/rules-data";
import security from "@pyvet/rules-security";
import { tempFolder } from "@pyvet/testkit";
import { createPyvet } from "pyvet";
import {
  describeGrowth,
  type Growth,
  measureGrowth,
  youngGenerationRemedy,
} from "../check/growth.js";
import { phasesOf } from "../check/pyvet-check.js";
import { analysisShapes, quadraticShapes, type Shapes, shapes } from "../check/shapes.js";
import { measure, type Timing } from "../measure.js";
import type { Goal, Report } from "../report.js";

const context = {
  variables: { df: { kind: "table", columns: [{ name: "price" }] } },
  members: { numpy: ["mean"] },
} as const;

async function growthsOf(
  family: Shapes,
  check: (code: string) => unknown,
  size: number,
  rounds: number,
): Promise<[string, Growth][]> {
  const growths: [string, Growth][] = [];
  for (const [name, write] of Object.entries(family)) {
    const [small, large] = [write(size), write(10 * size)];
    growths.push([
      name,
      await measureGrowth(
        () => check(small),
        () => check(large),
        rounds,
      ),
    ]);
  }
  return growths;
}

function worstOf(growths: [string, Growth][]): [string, Growth] {
  return growths.reduce((a, b) => (b[1].times > a[1].times ? b : a));
}

function goalOf(goal: string, growths: [string, Growth][]): Goal {
  const [shape, { times }] = worstOf(growths);
  const name = growths.length > 1 ? `${goal}; the worst is ${shape}` : goal;
  return { name, value: times, unit: "×", atMost: 12 };
}

export default async function checkShapes(): Promise<Report> {
  await using pyvet = await createPyvet({ config: {} });
  await using analysis = await createValidator({ packs: [security, data], profile: "analysis" });
  const inProject = (code: string) => pyvet.check(code);
  const inAnalysis = (code: string) => analysis.check(code, { context });
  const linear = [
    ...(await growthsOf(shapes, inProject, 300, 4)),
    ...(await growthsOf(analysisShapes, inAnalysis, 300, 4)),
  ];
  const [steepest, { large, collecting }] = worstOf(linear);
  const write = (shapes[steepest] ?? analysisShapes[steepest]) as Shapes[string];
  const check = steepest in shapes ? inProject : inAnalysis;
  const further = await growthsOf({ [steepest]: write }, check, 3000, 1);
  const quadratic = await growthsOf(quadraticShapes, inProject, 50, 1);
  const limited: Record<string, Timing> = {};
  for (const [name, shape] of Object.entries(quadraticShapes)) {
    const refuse = async () => assert(!(await inProject(shape(20_000))).valid);
    limited[`${name}: 20,000 repeats`] = await measure(refuse, { rounds: 3, warmups: 0 });
  }

  using folder = tempFolder();
  const paths = Object.values(quadraticShapes).map((shape, index) => {
    writeFileSync(folder.file(`${index}.py`), shape(1000));
    return `${index}.py`;
  });
  return {
    title: "10 times the source, in awkward shapes",
    method:
      "Each shape repeats one construct 300 and 3,000 times, and is checked in process. A round is 30 checks of the small source and 3 of the large, " +
      "so that the garbage collector runs on both sides, and the times are the means of 4 rounds. " +
      "The last three shapes ask at each of many places for all that one name may hold, and have 50 and 500 repeats, in one round. They are quadratic up to a limit on that work, past which the check ends with an error. The timings are of such refusals.",
    timings: limited,
    facts: Object.fromEntries(
      [...linear, ...quadratic].map(([name, growth]) => [name, describeGrowth(growth)]),
    ),
    goals: [
      goalOf(`${linear.length} shapes, 300 to 3,000 repeats`, linear),
      goalOf("that shape, on to 30,000", further),
      goalOf("a name that may hold ever more", quadratic),
    ],
    profiles: [
      {
        name: `${steepest}, at 3,000 repeats`,
        phases: { "the collector's pauses": collecting, "the check itself": large - collecting },
        remedy: youngGenerationRemedy,
      },
      {
        name: "the command on the last three shapes, at 1,000 repeats",
        phases: phasesOf(folder.path, "--no-cache", ...paths),
        remedy:
          "`resolve`, `Reference.bindings` and the security pack's trace of a value each give a whole list, so n places with n entries each cost n². " +
          "To be linear without losing a finding, rules would have to ask whether any entry passes a test, " +
          "and the analyzer remember that answer at each join of the flow.",
      },
    ],
  };
}
