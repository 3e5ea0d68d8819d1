import type { PythonModule, Report, Scope, SyntaxNode } from "@pyvet/core";
import { probeTest } from "./probes.js";

/** Whether a place is sure to run, may be skipped, or has its failure provided for. */
export type Reach = "certain" | "possible" | "guarded";

/** The less certain of two. */
export function weaker(a: Reach, b: Reach): Reach {
  return a === "guarded" || b === "certain" ? a : b;
}

/** Only a fault that is sure to be reached may refuse the code, or be fixed unasked. */
export function verdict(reach: Reach): Pick<Report, "severity" | "fixSafety"> {
  return reach === "certain" ? {} : { severity: "warning", fixSafety: "unsafe" };
}

const mainTest = /^__name__\s*==\s*["']__main__["']$/;
const catchers = /\b(suppress|raises|assertRaises\w*)\(/;
const neverEmpty = /^([[(]\s*[\w"'(-][^*]*[\])]|range\(\s*[1-9]\d*\s*\))$/;
const comprehensions = /^(list|set|dictionary)_comprehension$/;
const exits = /^(builtins\.(exit|quit|SystemExit)|sys\.exit|os\._exit)$/;

/** The way down to a node, from the start of its function, lambda or module. */
interface Way {
  readonly reach: Reach;
  /** The offset past which something around the node may have been left. */
  readonly leftAt: number;
}

const openWay: Way = { reach: "certain", leftAt: Number.POSITIVE_INFINITY };

/** Judges how surely the places of one module run. */
export class Reachability {
  /** Loops and comprehension clauses that are known to run at least once. */
  readonly #entered = new Set<SyntaxNode>();
  readonly #module: PythonModule;
  /** For a function, a loop or the module, the offset past which it may have been left. */
  readonly #leftAt = new Map<SyntaxNode | undefined, number>();
  readonly #called = new Map<Scope, Reach>();
  /** The operands of a long chain share most of their way. */
  readonly #ways = new Map<SyntaxNode, Way>();
  readonly #isProbe: (condition: SyntaxNode) => boolean;

  constructor(module: PythonModule) {
    this.#module = module;
    this.#isProbe = probeTest(module.source);
    const leave = (owner: SyntaxNode | undefined, offset: number): void => {
      this.#leftAt.set(owner, Math.min(offset, this.#leftAt.get(owner) ?? offset));
    };
    for (const node of module.nodesOfKind("return_statement")) {
      leave(node.closest("function_definition"), node.end);
    }
    for (const kind of ["break_statement", "continue_statement"]) {
      for (const node of module.nodesOfKind(kind)) {
        leave(node.closest("for_statement", "while_statement"), node.end);
      }
    }
    for (const { node, name } of module.references) {
      const named = name === "sys" || name === "os" ? (node.parent ?? node) : node;
      if (!/exit|quit/i.test(named.text)) continue;
      if (!module.resolve(named).some((path) => exits.test(path))) continue;
      leave(module.root, named.parent?.end ?? named.end);
      leave(node.closest("function_definition"), named.parent?.end ?? named.end);
    }
  }

  /** Notes that a loop, or a comprehension's clause, runs at least once. */
  enter(loop: SyntaxNode): void {
    if (!this.#entered.has(loop)) this.#ways.clear();
    this.#entered.add(loop);
  }

  /** From the start of the program. A function runs as surely as its surest plain call. */
  of(node: SyntaxNode): Reach {
    let scope: Scope | undefined = this.#module.scopeOf(node);
    while (scope && scope.kind !== "function" && scope.kind !== "lambda") scope = scope.parent;
    return weaker(this.within(node), scope ? this.#ofCalls(scope) : "certain");
  }

  /** From the start of the function, lambda or module that holds the node. */
  within(node: SyntaxNode): Reach {
    const unknown: SyntaxNode[] = [];
    let top = node;
    for (; top.parent && !this.#ways.has(top); top = top.parent) unknown.push(top);
    let way = this.#ways.get(top) ?? openWay;
    for (const child of unknown.reverse()) {
      way = this.#extend(way, child.parent as SyntaxNode, child);
      this.#ways.set(child, way);
    }
    return node.start >= way.leftAt ? weaker(way.reach, "possible") : way.reach;
  }

  #extend(way: Way, parent: SyntaxNode, child: SyntaxNode): Way {
    const leftAt = this.#leftAt.get(parent) ?? Number.POSITIVE_INFINITY;
    const isFunction = parent.kind === "function_definition" || parent.kind === "lambda";
    if (isFunction && child.fieldName === "body") return { reach: "certain", leftAt };
    const reach = weaker(way.reach, this.#step(parent, child));
    return { reach, leftAt: Math.min(way.leftAt, leftAt) };
  }

  #step(parent: SyntaxNode, child: SyntaxNode): Reach {
    const under = (test: SyntaxNode | undefined): Reach =>
      test === child ? "certain" : test && this.#isProbe(test) ? "guarded" : "possible";
    switch (parent.kind) {
      case "try_statement": {
        const isCaught = parent.children.some(({ kind }) => kind === "except_clause");
        if (child.fieldName === "body") return isCaught ? "guarded" : "certain";
        return child.kind === "finally_clause" ? "certain" : "possible";
      }
      case "with_statement":
        return catchers.test(parent.namedChildren[0]?.text ?? "") ? "guarded" : "certain";
      case "if_statement":
      case "elif_clause":
      case "while_statement": {
        const test = parent.field("condition");
        const isMain = child.fieldName === "consequence" && mainTest.test(test?.text ?? "");
        return isMain ? "certain" : under(test);
      }
      case "conditional_expression":
        return under(parent.namedChildren[1]);
      case "boolean_operator":
        return under(parent.field("left"));
      case "comparison_operator":
        return parent.namedChildren.slice(0, 2).includes(child) ? "certain" : "possible";
      case "assert_statement":
        return child === parent.namedChildren[0] ? "certain" : "possible";
      case "for_statement":
        if (child.fieldName === "right") return "certain";
        return child.fieldName === "body" && this.#runs(parent) ? "certain" : "possible";
      case "case_clause":
      case "generator_expression":
      case "type":
        return "possible";
      default: {
        if (!comprehensions.test(parent.kind)) return "certain";
        const [, first, ...rest] = parent.namedChildren;
        const isSure = first && this.#runs(first) && (rest.length === 0 || child === rest[0]);
        return child === first || isSure ? "certain" : "possible";
      }
    }
  }

  #runs(loop: SyntaxNode): boolean {
    const items = loop.field("right");
    if (this.#entered.has(loop)) return true;
    return /^(list|tuple|call)$/.test(items?.kind ?? "") && neverEmpty.test(items?.text ?? "");
  }

  #ofCalls(scope: Scope): Reach {
    const known = this.#called.get(scope);
    if (known) return known;
    this.#called.set(scope, "possible");
    const name = scope.node.field("name");
    // The bound keeps a long chain of calls from overflowing the stack.
    if (!name || !runsWhenCalled(scope.node) || this.#called.size > 500) return "possible";
    const calls = (this.#module.bindingOf(name)?.references ?? [])
      .filter(({ node, bindings }) => node.fieldName === "function" && bindings.length === 1)
      .map(({ node }) => this.of(node));
    const isGuarded = calls.length > 0 && calls.every((call) => call === "guarded");
    const reach = calls.includes("certain") ? "certain" : isGuarded ? "guarded" : "possible";
    this.#called.set(scope, reach);
    return reach;
  }
}

/** Whether calling a function runs its body: it is no generator, coroutine or decorated one. */
export function runsWhenCalled(definition: SyntaxNode): boolean {
  return (
    definition.parent?.kind !== "decorated_definition" &&
    definition.firstChild?.kind !== "async" &&
    definition.descendants("yield").length === 0
  );
}

const judge = (module: PythonModule): Reachability => new Reachability(module);

/** How surely a node runs, counted from the start of the program. */
export function reachOf(module: PythonModule, node: SyntaxNode): Reach {
  return module.once(judge).of(node);
}
