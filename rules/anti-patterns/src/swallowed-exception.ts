import { defineRule, type RuleRun, type SyntaxNode } from "@pyvet/core";

const teardown =
  /(^|[._])(a?close|a?exit|del|clean_?up|tear_?down|shutdown|stop|kill|terminate|cancel|disconnect|dispose|destroy|release|rollback|unlink|rmtree|finalize|eof)(_\w*)?$/i;
const unfinished = /\b(todo|fixme|xxx|later)\b/i;
const directive = /^#\s*(pragma|type|pyright)\b/;

function catchesEverything(handler: SyntaxNode, { resolves }: RuleRun): boolean {
  const value = handler.field("value");
  const caught = value?.kind === "as_pattern" ? value.firstChild : value;
  if (!caught) return true;
  const classes = caught.kind === "tuple" ? caught.namedChildren : [caught];
  return classes.some((node) => resolves(node, ["Exception", "BaseException"]));
}

/** Whether a statement only imports, tidies up or tries for a value that the code can do without. */
function isOptional(statement: SyntaxNode): boolean {
  if (/^(import_\w*statement|delete_statement|return_statement)$/.test(statement.kind)) return true;
  const expression = statement.kind === "expression_statement" ? statement.firstChild : undefined;
  const call = expression?.kind === "await" ? expression.namedChildren[0] : expression;
  return call?.kind === "call" && teardown.test(call.field("function")?.text ?? "");
}

function isDeliberate(handler: SyntaxNode, { module }: RuleRun): boolean {
  const tried = handler.parent?.field("body")?.namedChildren ?? [];
  const owner = handler.closest("function_definition")?.field("name")?.text ?? "";
  if (teardown.test(owner) || handler.closest("finally_clause")) return true;
  if (tried.every(isOptional) || tried[0]?.kind.startsWith("import_")) return true;
  const end = module.lineStart(module.position(handler.end).line + 1);
  const comments = module.source.slice(handler.start, end).match(/#[^#\n]*/g) ?? [];
  return comments.some((text) => !directive.test(text) && !unfinished.test(text));
}

export const swallowedException = defineRule({
  id: "swallowed-exception",
  severity: "warning",
  inTests: "off",
  codes: {
    ruff: ["S110", "S112", "try-except-pass", "try-except-continue"],
    bandit: ["B110", "try_except_pass", "B112", "try_except_continue"],
  },
  description: "A handler that catches every error and does nothing.",
  message: "Every error is dropped here without a trace.",
  note: "Catch only the errors that you expect, or log the error, or let it rise.",
  options: {
    excuseDeliberate: {
      default: true,
      description:
        "Whether it is a note where a comment gives a reason, or the code only tidies up, imports or returns.",
    },
  },
  visit: {
    except_clause(handler, run) {
      const body = handler.namedChildren.find(({ kind }) => kind === "block");
      if (!body?.namedChildren.every(({ text }) => /^(pass|continue|\.\.\.)$/.test(text))) return;
      if (!catchesEverything(handler, run)) return;
      const isExcused = run.options.excuseDeliberate && isDeliberate(handler, run);
      run.report(body, { severity: isExcused ? "info" : undefined });
    },
  },
  tests: {
    valid: [
      "try:\n    load()\nexcept KeyError:\n    pass",
      "try:\n    load()\nexcept Exception as error:\n    log(error)",
    ],
    invalid: [
      "try:\n    load()\nexcept Exception:\n    pass",
      "try:\n    load()\nexcept:\n    # later\n    ...",
      "for item in items:\n    try:\n        load(item)\n    except (OSError, Exception) as error:\n        continue",
    ],
  },
});
