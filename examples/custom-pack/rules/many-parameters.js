import { defineRule } from "@pyvet/core";

export default defineRule({
  id: "many-parameters",
  severity: "warning",
  message: "This function has more than $options.max parameters.",
  note: "Pass an object, or split the function.",
  options: { max: 5 },
  visit: {
    parameters(node, { options, report }) {
      if (node.namedChildren.length > options.max) report(node);
    },
  },
  tests: {
    valid: ["def f(a): ..."],
    invalid: ["def f(a, b, c, d, e, g): ...", { code: "def f(a, b): ...", options: { max: 1 } }],
  },
});
