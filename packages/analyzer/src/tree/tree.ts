import { kindIdOf, kindNames, MISSING, supertypes } from "./grammar.js";
import { linkKinds } from "./kind-index.js";
import { Lines } from "./lines.js";
import { Node } from "./node.js";
import { firstAtLeast } from "./search.js";
import type { Position, SyntaxNode, SyntaxTree, TreeData } from "./types.js";

const ERROR = kindIdOf("ERROR");

export function hasErrorNodes({ kindIds, fieldIds }: TreeData): boolean {
  for (let id = 0; id < fieldIds.length; id++) {
    if (kindIds[id] === ERROR || (fieldIds[id] as number) >= MISSING) return true;
  }
  return false;
}

/** Parses when a node is first asked for, so source that is refused for its syntax costs little. */
export class Tree implements SyntaxTree {
  readonly source: string;
  readonly #load: () => TreeData;
  readonly #byKind = new Map<string, SyntaxNode[]>();
  #data: TreeData | undefined;
  #nodes: (SyntaxNode | undefined)[] = [];
  #kindLinks: Int32Array | undefined;
  #lineIndex: Lines | undefined;

  constructor(source: string, load: () => TreeData) {
    this.source = source;
    this.#load = load;
  }

  get data(): TreeData {
    if (!this.#data) {
      this.#data = this.#load();
      this.#nodes = new Array(this.#data.kindIds.length);
    }
    return this.#data;
  }

  get root(): SyntaxNode {
    return this.node(0);
  }

  get nodeCount(): number {
    return this.data.kindIds.length;
  }

  get hasErrorNodes(): boolean {
    return hasErrorNodes(this.data);
  }

  get comments(): readonly SyntaxNode[] {
    return this.nodesOfKind("comment");
  }

  node(id: number): SyntaxNode {
    let node = this.#nodes[id];
    if (node === undefined) {
      node = new Node(this, this.#data ?? this.data, id);
      this.#nodes[id] = node;
    }
    return node;
  }

  nodesOfKind(kind: string): readonly SyntaxNode[] {
    let nodes = this.#byKind.get(kind);
    if (nodes) return nodes;
    const subtypes = supertypes.get(kind);
    if (subtypes) {
      nodes = subtypes.flatMap((subtype) => this.nodesOfKind(subtype)).sort((a, b) => a.id - b.id);
    } else {
      nodes = [];
      this.#kindLinks ??= linkKinds(this.data.kindIds);
      const links = this.#kindLinks;
      const first = links[kindIdOf(kind)] ?? -1;
      for (let id = first; id >= 0; id = links[kindNames.length + id] as number) {
        nodes.push(this.node(id));
      }
    }
    this.#byKind.set(kind, nodes);
    return nodes;
  }

  nodeAt(offset: number): SyntaxNode {
    const { starts, ends, parents } = this.data;
    let id = firstAtLeast(starts.length, offset + 1, (index) => starts[index] as number) - 1;
    while (id > 0 && (ends[id] as number) <= offset) id = parents[id] as number;
    return this.node(Math.max(id, 0));
  }

  get #lines(): Lines {
    this.#lineIndex ??= new Lines(this.source);
    return this.#lineIndex;
  }

  get lineCount(): number {
    return this.#lines.count;
  }

  position(offset: number): Position {
    return this.#lines.position(offset);
  }

  lineStart(line: number): number {
    return this.#lines.start(line);
  }

  lineText(line: number): string {
    return this.#lines.text(line);
  }
}
