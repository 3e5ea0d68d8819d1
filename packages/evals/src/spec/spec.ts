/** A value as Python source, such as `[4.0, datetime.date(2024, 3, 1)]`, so it keeps its meaning. */
export type PythonLiteral = string;

/** A spec that has been read and checked. Lines count from 1. */
export interface Spec {
  file: string;
  blocks: SpecBlock[];
  fixtures: Record<string, Fixture>;
  serializers: Record<string, Serializer>;
  /** What the file holds that is not run, each with its line. */
  warnings: string[];
}

/** One function and its cases. */
export interface SpecBlock {
  /** The function's name or import path. */
  target: string;
  line: number;
  fixtures: { name: string; line: number }[];
  serializer?: { name: string; line: number };
  /** The `evals`, which apply to every case. */
  checks: Check[];
  cases: SpecCase[];
}

/** One call, and what must hold for it. */
export interface SpecCase {
  id: string;
  line: number;
  /** `one` is `input`; `list` and `map` are the two forms of `inputs`. */
  form: "one" | "list" | "map";
  input: PythonLiteral;
  expected?: PythonLiteral;
  raises?: { type: string; optional: boolean; match?: string };
  checks: Check[];
}

/** An evaluator, or a case's field that acts as one. */
export type Check = { name: string; line: number } & (
  | { kind: "expected" }
  | { kind: "contains"; value: PythonLiteral }
  | { kind: "type"; type: string; strict: boolean }
  | { kind: "assertion"; assertion: string }
  | { kind: "duration"; seconds: number }
  | { kind: "pattern"; pattern: string; caseSensitive: boolean }
  | { kind: "contains-input"; wanted: boolean; caseSensitive: boolean; asStrings: boolean }
  | {
      kind: "judge";
      rubric: string;
      include: ("input" | "expected_output")[];
      model?: string;
      settings: JudgeSettings;
    }
);

/** The model settings that a spec may choose. */
export interface JudgeSettings {
  temperature?: number;
  maxOutputTokens?: number;
  topP?: number;
  seed?: number;
  requestTimeoutMs?: number;
}

/** How long a fixture's value lives: for one case, one function's block, or the whole spec. */
export type FixtureScope = "case" | "eval" | "file";

/** A fixture's definition. It has `setup` or `cls`; a path of `TODO` is a placeholder. */
export interface Fixture {
  line: number;
  setup?: string;
  cls?: string;
  /** A list. */
  args: PythonLiteral;
  /** A dict. */
  kwargs: PythonLiteral;
  teardown?: string;
  scope: FixtureScope;
  /** Python that defines the paths above, for a fixture that was supplied in code. */
  source?: string;
}

/** How a case's input becomes arguments. It has `schema` or `serializer`. */
export interface Serializer {
  line: number;
  schema?: string | Record<string, string>;
  serializer?: string;
  source?: string;
}
