const names =
  `len str int open print isinstance getattr sorted range list dict set tuple repr min max sum zip map iter
  append get join split format items keys values update pop add write read strip encode decode replace close copy extend`.split(
    /\s+/,
  );

const shapes = [
  (name: string) => ({ pattern: `${name}($A, None)` }),
  (name: string) => ({
    pattern: `$OBJECT.${name}($$$)`,
    inside: { kind: "while_statement", stopBy: "end" },
  }),
  (name: string) => ({ pattern: `$A = ${name}($A)` }),
  (name: string) => ({ kind: "function_definition", has: { field: "name", regex: `^_${name}$` } }),
  (name: string) => ({ pattern: `return $A.${name}($B) + $C` }),
];

/** Up to 200 distinct rules that pyvet and ast-grep both load, by id. JSON is YAML. */
export function yamlRules(count: number): Map<string, string> {
  const rules = names.flatMap((name) => shapes.map((shape) => shape(name)));
  // A stride that shares no factor with 200 makes any count a fair mix of names and shapes.
  const chosen = Array.from({ length: count }, (_, at) => rules[(at * 37) % rules.length]);
  return new Map(
    chosen.map((rule, at) => [
      `rule-${at}`,
      JSON.stringify({
        id: `rule-${at}`,
        language: "python",
        severity: "warning",
        message: "Found.",
        rule,
      }),
    ]),
  );
}
