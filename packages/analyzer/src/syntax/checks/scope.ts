import { type Node, type NodeKind, nameOf } from "../tree.js";

/** What has been done with each name in one namespace, so far in the walk. */
export class Scope {
  /** Most scopes are never asked about a name, so names are read only on the first question. */
  private readonly unread: Node[] = [];
  private roles: Map<string, Set<NodeKind>> | undefined;
  /** Names that are `global` or `nonlocal` here. */
  declared: Map<string, Node> | undefined;

  readonly kind: NodeKind;
  /** Where the nearest class, which may be this scope, has its `class` keyword. */
  private readonly classStart: number | undefined;

  constructor(
    private readonly source: string,
    node: Node,
    readonly parent?: Scope,
  ) {
    this.kind = node.kind;
    this.classStart = node.kind === "class" ? node.start : parent?.classStart;
  }

  /** The name under which Python stores one that is written here: `__a` in class `B` is `_B__a`. */
  mangle(name: string): string {
    if (this.classStart === undefined || !name.startsWith("__") || name.endsWith("__")) return name;
    const classHeader = /class[\s\\]+_*(\p{XID_Continue}*)/uy;
    classHeader.lastIndex = this.classStart;
    const owner = classHeader.exec(this.source)?.[1];
    return owner ? `_${owner.normalize("NFKC")}${name}` : name;
  }

  get isComprehension(): boolean {
    return this.kind === "comprehension" || this.kind === "generator expression";
  }

  record(name: Node): void {
    this.unread.push(name);
  }

  has(name: string, ...roles: NodeKind[]): boolean {
    return this.hasStored(this.mangle(name), ...roles);
  }

  hasStored(name: string, ...roles: NodeKind[]): boolean {
    this.roles ??= new Map();
    for (const node of this.unread.splice(0)) {
      const text = this.mangle(nameOf(this.source, node));
      this.roles.set(text, (this.roles.get(text) ?? new Set<NodeKind>()).add(node.kind));
    }
    const found = this.roles.get(name);
    return roles.some((role) => found?.has(role));
  }
}
