import { fieldIdOf, fieldNames, kindIdOf, kindNames, MISSING, nodeKinds } from "./grammar.js";
import { firstAtLeast } from "./search.js";
import type { SyntaxNode, SyntaxTree, TreeData } from "./types.js";

const COMMENT = kindIdOf("comment");
const CONTINUATION = kindIdOf("line_continuation");

/** A view of one row of a tree's arrays. Fields are declared so that making one stays cheap. */
export class Node implements SyntaxNode {
  declare readonly id: number;
  declare readonly kindId: number;
  declare readonly kind: string;
  declare private readonly tree: SyntaxTree;
  declare private readonly data: TreeData;
  declare private all: SyntaxNode[] | undefined;
  declare private named: SyntaxNode[] | undefined;

  constructor(tree: SyntaxTree, data: TreeData, id: number) {
    this.id = id;
    this.kindId = data.kindIds[id] as number;
    this.kind = kindNames[this.kindId] as string;
    this.tree = tree;
    this.data = data;
    this.all = undefined;
    this.named = undefined;
  }

  get lastId(): number {
    return this.data.lastIds[this.id] as number;
  }

  get isNamed(): boolean {
    return this.kindId < nodeKinds.length;
  }

  get isMissing(): boolean {
    return (this.data.fieldIds[this.id] as number) >= MISSING;
  }

  get start(): number {
    return this.data.starts[this.id] as number;
  }

  get end(): number {
    return this.data.ends[this.id] as number;
  }

  get text(): string {
    return this.data.source.slice(this.start, this.end);
  }

  get fieldName(): string | undefined {
    const field = (this.data.fieldIds[this.id] as number) & ~MISSING;
    return field === 0 ? undefined : fieldNames[field - 1];
  }

  get parent(): SyntaxNode | undefined {
    return this.id === 0 ? undefined : this.tree.node(this.data.parents[this.id] as number);
  }

  get firstChild(): SyntaxNode | undefined {
    return this.lastId > this.id ? this.tree.node(this.id + 1) : undefined;
  }

  get nextSibling(): SyntaxNode | undefined {
    const { parents } = this.data;
    const next = this.lastId + 1;
    return next < parents.length && parents[next] === parents[this.id]
      ? this.tree.node(next)
      : undefined;
  }

  get previousSibling(): SyntaxNode | undefined {
    const { parents } = this.data;
    const parent = parents[this.id];
    let id = this.id - 1;
    if (id === parent) return undefined;
    while (parents[id] !== parent) id = parents[id] as number;
    return this.tree.node(id);
  }

  get children(): readonly SyntaxNode[] {
    if (this.all) return this.all;
    const { lastIds } = this.data;
    this.all = [];
    for (let id = this.id + 1; id <= this.lastId; id = (lastIds[id] as number) + 1) {
      this.all.push(this.tree.node(id));
    }
    return this.all;
  }

  get namedChildren(): readonly SyntaxNode[] {
    if (this.named) return this.named;
    const { lastIds, kindIds } = this.data;
    this.named = [];
    for (let id = this.id + 1; id <= this.lastId; id = (lastIds[id] as number) + 1) {
      const kind = kindIds[id] as number;
      if (kind < nodeKinds.length && kind !== COMMENT && kind !== CONTINUATION) {
        this.named.push(this.tree.node(id));
      }
    }
    return this.named;
  }

  field(name: string): SyntaxNode | undefined {
    const { lastIds, fieldIds } = this.data;
    const field = fieldIdOf(name);
    for (let id = this.id + 1; id <= this.lastId; id = (lastIds[id] as number) + 1) {
      if (((fieldIds[id] as number) & ~MISSING) === field) return this.tree.node(id);
    }
    return undefined;
  }

  fields(name: string): SyntaxNode[] {
    return this.children.filter((child) => child.fieldName === name);
  }

  closest(...kinds: string[]): SyntaxNode | undefined {
    let node = this.parent;
    while (node && !kinds.includes(node.kind)) node = node.parent;
    return node;
  }

  descendants(kind: string): SyntaxNode[] {
    const nodes = this.tree.nodesOfKind(kind);
    const from = (id: number): number =>
      firstAtLeast(nodes.length, id, (index) => (nodes[index] as SyntaxNode).id);
    return nodes.slice(from(this.id + 1), from(this.lastId + 1));
  }

  contains(other: SyntaxNode): boolean {
    return other.id >= this.id && other.id <= this.lastId;
  }
}
