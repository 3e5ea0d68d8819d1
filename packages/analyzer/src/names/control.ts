import { Point } from "../flow/flow.js";
import type { SyntaxNode } from "../tree/types.js";
import { store } from "./assignments.js";
import type { Handlers, Step, Walk } from "./walk.js";

/** One arm of an `if`, a `match` or a `try`: if its test fails, the next arm is tried. */
function arm(walk: Walk, test: Step[], mayFail: boolean, body: Step[], end: Point): Step[] {
  const { flow } = walk;
  const otherwise = new Point();
  const leave = (): void => {
    flow.jump(end);
    flow.land(otherwise);
  };
  const steps = test.slice();
  if (mayFail) steps.push(() => flow.branch(otherwise));
  for (const step of body) steps.push(step);
  steps.push(leave);
  return steps;
}

function loop(walk: Walk, node: SyntaxNode, test: Step, mayEnd: boolean, enter?: Step): Step[] {
  const { flow } = walk;
  const outer = flow.loop;
  const [exit, next, done] = [new Point(), new Point(), new Point()];
  const begin = (): void => {
    if (mayEnd) flow.branch(done);
    flow.loop = { exit, next };
  };
  const repeat = (): void => {
    flow.loop = outer;
    flow.land(next);
    flow.closeLoop();
    flow.land(done);
  };
  const body = [begin, enter, node.field("body"), repeat];
  return [() => flow.openLoop(), test, ...body, node.field("alternative"), () => flow.land(exit)];
}

function handlerArm(walk: Walk, clause: SyntaxNode, end: Point): Step[] {
  const test = clause.namedChildren.filter(({ kind }) => kind !== "block");
  const body = clause.namedChildren.filter(({ kind }) => kind === "block");
  const caught = test[0]?.kind === "as_pattern" ? test[0] : undefined;
  const name = caught?.field("alias")?.firstChild;
  if (!caught || name?.kind !== "identifier") return arm(walk, test, true, body, end);
  const handle = (): void => {
    const binding = walk.bind("except", name, clause);
    // Python deletes the name when the handler ends.
    walk.next([...body, () => walk.flow.bind(binding, "unbind")]);
  };
  return arm(walk, [caught.firstChild], true, [handle], end);
}

function tryStatement(node: SyntaxNode, walk: Walk): Step[] {
  const { flow } = walk;
  const outer = flow.handler;
  const [raised, escaping, end] = [new Point(), new Point(), new Point()];
  const clauses = (kind: string): SyntaxNode[] => node.children.filter((c) => c.kind === kind);
  const cleanup = clauses("finally_clause")[0];
  const guard = (handler: Point | undefined) => (): void => {
    flow.handler = handler;
    flow.branch(handler);
  };
  const unhandled = cleanup ? escaping : outer;
  const steps: Step[] = [
    guard(raised),
    node.field("body"),
    guard(unhandled),
    ...clauses("else_clause"),
    () => flow.jump(end),
    () => flow.land(raised),
    ...clauses("except_clause").flatMap((clause) => handlerArm(walk, clause, end)),
    () => flow.jump(unhandled),
    () => flow.land(end),
  ];
  if (!cleanup) return steps;
  // A `finally` is walked once for all the ways into it, and may then go on in any of them.
  const resume = (): void => {
    flow.branch(flow.loop?.exit);
    flow.branch(flow.loop?.next);
  };
  return [...steps, () => flow.land(escaping), guard(outer), cleanup, resume];
}

function alwaysMatches(pattern: string): boolean {
  return /^(?!(?:None|True|False)$)[\p{XID_Start}_]\p{XID_Continue}*$/u.test(pattern);
}

/** The nodes that decide what runs next. */
export const control: Handlers = {
  if_statement(node, walk) {
    const end = new Point();
    const armOf = (clause: SyntaxNode): Step[] =>
      arm(walk, [clause.field("condition")], true, [clause.field("consequence")], end);
    const steps = armOf(node);
    for (const clause of node.fields("alternative")) {
      if (clause.kind === "else_clause") steps.push(clause);
      else steps.push(...armOf(clause));
    }
    steps.push(() => walk.flow.land(end));
    return steps;
  },

  match_statement(node, walk) {
    const end = new Point();
    const arms = (node.field("body")?.namedChildren ?? []).flatMap((clause) => {
      const body = clause.field("consequence");
      const test = clause.namedChildren.filter((child) => child !== body);
      const text = test.length === 1 ? (test[0] as SyntaxNode).text : "";
      return arm(walk, test, !alwaysMatches(text), [body], end);
    });
    return [...node.fields("subject"), ...arms, () => walk.flow.land(end)];
  },

  for_statement: (node, walk) => [
    node.field("right"),
    ...loop(walk, node, undefined, true, store(walk, "for", node.field("left"), node)),
  ],

  while_statement(node, walk) {
    const test = node.field("condition");
    return loop(walk, node, test, test?.kind !== "true" && test?.text !== "1");
  },

  try_statement: tryStatement,

  break_statement: (_, { flow }) => [() => flow.jump(flow.loop?.exit)],

  continue_statement: (_, { flow }) => [() => flow.jump(flow.loop?.next)],

  return_statement: (node, { flow }) => [...node.namedChildren, () => flow.jump(flow.end)],

  raise_statement: (node, { flow }) => [...node.namedChildren, () => flow.jump()],

  boolean_operator: (node, walk) => [
    node.field("left"),
    walk.within({ isOptional: true }, [node.field("right")]),
  ],

  conditional_expression(node, walk) {
    const [chosen, test, ...other] = node.namedChildren;
    return [test, walk.within({ isOptional: true }, [chosen, ...other])];
  },
};
