import type { PythonModule, Report, Scope, SyntaxNode } from "@pyvet/core";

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

const probes = /hasattr|version|TYPE_CHECKING|platform|find_spec|\b(dir|globals|locals|vars)\(/i;
const mainTest = /^__name__\s*==\s*["']__main__["']$/;
const catchers = /\b(suppress|raises|assertRaises\w*)\(/;
const neverEmpty = /^([[(]\s*[\w"'(-][^*]*[\])]|range\(\s*[1-9]\d*\s*\))$/;
const comprehensions = /^(list|set|dictionary)_comprehension$/;
const exits = /^(builtins\.(exit|quit|SystemExit)|sys\.exit|os\._exit)$/;

/** Judges how surely the places of one module run. */
export class Reachability {
  /** Loops and comprehension clauses that are known to run at least once. */
  readonly entered = new Set<SyntaxNode>();
  readonly #module: PythonModule;
  /** For a function, a loop or the module, the offset past which it may have been left. */
  readonly #leftAt = new Map<SyntaxNode | undefined, number>();
  readonly #called = new Map<Scope, Reach>();

  constructor(module: PythonModule) {
    this.#module = module;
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

  /** From the start of the program. A function runs as surely as its surest plain call. */
  of(node: SyntaxNode): Reach {
    let scope: Scope | undefined = this.#module.scopeOf(node);
    while (scope && scope.kind !== "function" && scope.kind !== "lambda") scope = scope.parent;
    return weaker(this.within(node), scope ? this.#ofCalls(scope) : "certain");
  }

  /** From the start of the function, lambda or module that holds the node. */
  within(node: SyntaxNode): Reach {
    let reach: Reach = "certain";
    for (let child = node; child.parent && reach !== "guarded"; child = child.parent) {
      const { parent } = child;
      if (node.start >= (this.#leftAt.get(parent) ?? Number.POSITIVE_INFINITY)) reach = "possible";
      const isFunction = parent.kind === "function_definition" || parent.kind === "lambda";
      if (isFunction && child.fieldName === "body") break;
      reach = weaker(reach, this.#step(parent, child));
    }
    return reach;
  }

  #step(parent: SyntaxNode, child: SyntaxNode): Reach {
    const under = (test: SyntaxNode | undefined): Reach =>
      test === child ? "certain" : probes.test(test?.text ?? "") ? "guarded" : "possible";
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
        return parent.namedChildren.indexOf(child) < 2 ? "certain" : "possible";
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
    if (this.entered.has(loop)) return true;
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
