import { type Node, type NodeKind, nameOf } from "../tree.js";

/** What has been done with each name in one namespace, so far in the walk. */
export class Scope {
  /** Most scopes are never asked about a name, so names are read only on the first question. */
  private readonly unread: Node[] = [];
  private roles: Map<string, Set<NodeKind>> | undefined;
  /** Names that are `global` or `nonlocal` here. */
  declared: Map<string, Node> | undefined;

  constructor(
    private readonly source: string,
    readonly kind: NodeKind,
    readonly parent?: Scope,
  ) {}

  get isComprehension(): boolean {
    return this.kind === "comprehension" || this.kind === "generator expression";
  }

  record(name: Node): void {
    this.unread.push(name);
  }

  has(name: string, ...roles: NodeKind[]): boolean {
    this.roles ??= new Map();
    for (const node of this.unread.splice(0)) {
      const text = nameOf(this.source, node);
      this.roles.set(text, (this.roles.get(text) ?? new Set<NodeKind>()).add(node.kind));
    }
    const found = this.roles.get(name);
    return roles.some((role) => found?.has(role));
  }
}
