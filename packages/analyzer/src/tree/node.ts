import { fieldNames, kindIdOf, kindNames, MISSING, nodeKinds } from "./grammar.js";
import { firstAtLeast } from "./search.js";
import type { SyntaxNode, SyntaxTree, TreeData } from "./types.js";

const COMMENT = kindIdOf("comment");
const CONTINUATION = kindIdOf("line_continuation");
const isListed = Uint8Array.from(kindNames, (_, id) =>
  Number(id < nodeKinds.length && id !== COMMENT && id !== CONTINUATION),
);
/** By the value in `TreeData.fieldIds`. */
const fieldNameOf = Array.from({ length: 256 }, (_, id) => fieldNames[(id & ~MISSING) - 1]);

/** A view of one row of a tree's arrays. Fields are declared so that making one stays cheap. */
export class Node implements SyntaxNode {
  declare readonly id: number;
  declare readonly lastId: number;
  declare readonly kindId: number;
  declare readonly kind: string;
  declare private readonly tree: SyntaxTree;
  declare private readonly data: TreeData;
  declare private all: SyntaxNode[] | undefined;
  declare private named: SyntaxNode[] | undefined;

  constructor(tree: SyntaxTree, data: TreeData, id: number) {
    this.id = id;
    this.lastId = data.lastIds[id] as number;
    this.kindId = data.kindIds[id] as number;
    this.kind = kindNames[this.kindId] as string;
    this.tree = tree;
    this.data = data;
    this.all = undefined;
    this.named = undefined;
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
    const { source, starts, ends } = this.data;
    return source.slice(starts[this.id], ends[this.id]);
  }

  get fieldName(): string | undefined {
    return fieldNameOf[this.data.fieldIds[this.id] as number];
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
    this.all ??= this.list(false);
    return this.all;
  }

  get namedChildren(): readonly SyntaxNode[] {
    this.named ??= this.list(true);
    return this.named;
  }

  /** The children are counted first, since a list that grows keeps room for 17. */
  private list(namedOnly: boolean): SyntaxNode[] {
    const { lastIds, kindIds } = this.data;
    const { lastId, tree } = this;
    let count = 0;
    for (let id = this.id + 1; id <= lastId; id = (lastIds[id] as number) + 1) {
      if (!namedOnly || isListed[kindIds[id] as number]) count++;
    }
    const nodes = new Array<SyntaxNode>(count);
    for (let id = this.id + 1, at = 0; at < count; id = (lastIds[id] as number) + 1) {
      if (!namedOnly || isListed[kindIds[id] as number]) nodes[at++] = tree.node(id);
    }
    return nodes;
  }

  field(name: string): SyntaxNode | undefined {
    const { lastIds, fieldIds } = this.data;
    for (let id = this.id + 1; id <= this.lastId; id = (lastIds[id] as number) + 1) {
      const field = fieldIds[id] as number;
      if (field !== 0 && fieldNameOf[field] === name) return this.tree.node(id);
    }
    return undefined;
  }

  fields(name: string): SyntaxNode[] {
    const { lastIds, fieldIds } = this.data;
    const nodes: SyntaxNode[] = [];
    for (let id = this.id + 1; id <= this.lastId; id = (lastIds[id] as number) + 1) {
      const field = fieldIds[id] as number;
      if (field !== 0 && fieldNameOf[field] === name) nodes.push(this.tree.node(id));
    }
    return nodes;
  }

  closest(...kinds: string[]): SyntaxNode | undefined {
    const { parents, kindIds } = this.data;
    for (let id = parents[this.id] as number; id >= 0; id = parents[id] as number) {
      if (kinds.includes(kindNames[kindIds[id] as number] as string)) return this.tree.node(id);
    }
    return undefined;
  }

  descendants(kind: string): SyntaxNode[] {
    const nodes = this.tree.nodesOfKind(kind);
    if (nodes.length === 0) return [];
    const from = (id: number): number =>
      firstAtLeast(nodes.length, id, (index) => (nodes[index] as SyntaxNode).id);
    return nodes.slice(from(this.id + 1), from(this.lastId + 1));
  }

  contains(other: SyntaxNode): boolean {
    return other.id >= this.id && other.id <= this.lastId;
  }
}
