import type { TreeData } from "@pyvet/analyzer/internal";
import { nodeKinds, type PythonModule, type SyntaxNode } from "@pyvet/analyzer/model";
import { nameFilter, qualify } from "../rule/name-filter.js";
import {
  instanceLister,
  type NameSource,
  reExportTest,
  resolvedNodes,
} from "../rule/resolved-nodes.js";
import type { Options } from "../rule/types.js";
import { clueOf } from "./clues.js";
import type { Query } from "./types.js";

interface Lead {
  /** The query's place in the list that was indexed. */
  readonly query: number;
  readonly kinds: readonly number[] | undefined;
  readonly depth: number;
}

type Candidates = Map<number, Set<number>>;

const none: readonly Lead[] = [];

/** Sends each node only to the queries that could match it, by its kind, its text or its name. */
export class QueryIndex {
  /** The queries with no clue, which are sent every node of their kinds. */
  readonly #byKind: Lead[] = [];
  readonly #byWord = new Map<string, Lead[]>();
  readonly #byName = new Map<string, Lead[]>();
  readonly #byGlob: { matches: (name: string) => boolean; lead: Lead }[] = [];
  readonly #nameLeads = new Map<string, readonly Lead[]>();
  readonly #instancesIn: ReturnType<typeof instanceLister>;
  /** Other files are read only for a name that passes, so most imports cost nothing. */
  readonly #mayBeReExported: (name: string) => boolean;
  /** Marks the shapes of the words, so that most leaves are passed over without making a string. */
  readonly #shapes = new Uint8Array(1 << 12);

  constructor(queries: readonly { query: Query; options: Options; seesReExports?: boolean }[]) {
    const reExportable: string[] = [];
    for (const [index, { query, options, seesReExports }] of queries.entries()) {
      const clue = clueOf(query, options);
      const lead = { query: index, kinds: query.kinds, depth: clue?.depth ?? 0 };
      if (!clue) {
        this.#byKind.push(lead);
        continue;
      }
      for (const word of clue.words) {
        append(this.#byWord, word, lead);
        this.#shapes[shapeOf(word, 0, word.length)] = 1;
      }
      const globs = clue.names.filter((name) => name.includes("*"));
      if (globs.length > 0) this.#byGlob.push({ matches: nameFilter(globs), lead });
      for (const name of qualify(clue.names)) append(this.#byName, name, lead);
      if (seesReExports) reExportable.push(...clue.names);
    }
    const fromAnywhere = reExportTest(reExportable, "not-renamed");
    const fromPackage = reExportTest([...this.#byName.keys()], "same-package");
    this.#mayBeReExported = (name) => fromAnywhere(name) || fromPackage(name);
    this.#instancesIn = instanceLister([...this.#byName.keys()]);
  }

  /** For each query with any, the nodes that it could match. */
  candidates(module: PythonModule, flow?: NameSource["flow"]): Map<number, readonly SyntaxNode[]> {
    const found: Candidates = new Map();
    if (this.#byWord.size > 0) this.#findByWord(module.data, found);
    if (this.#byName.size > 0) this.#findByName({ module, flow }, found);
    const lists = new Map<number, readonly SyntaxNode[]>();
    for (const [query, ids] of found)
      lists.set(
        query,
        Array.from(ids, (id) => module.node(id)),
      );
    for (const lead of this.#byKind) {
      const nodes = nodesOfKinds(module, lead.kinds);
      if (nodes.length > 0) lists.set(lead.query, nodes);
    }
    return lists;
  }

  #findByWord(data: TreeData, found: Candidates): void {
    const { source, starts, ends, lastIds } = data;
    const shapes = this.#shapes;
    for (let id = 0; id < lastIds.length; id++) {
      if (lastIds[id] !== id) continue;
      const start = starts[id] as number;
      const end = ends[id] as number;
      const leads =
        start < end &&
        shapes[shapeOf(source, start, end)] &&
        this.#byWord.get(source.slice(start, end));
      if (leads) follow(leads, id, data, found);
    }
  }

  #findByName(source: NameSource, found: Candidates): void {
    const { module, flow } = source;
    const { data } = module;
    const send = (node: SyntaxNode, names: readonly string[]): void => {
      for (const name of names) {
        const leads = this.#leadsOf(name);
        if (leads.length > 0) follow(leads, node.id, data, found);
      }
    };
    for (const node of resolvedNodes(module)) {
      const names = module.resolve(node);
      send(node, names);
      if (flow && names.some(this.#mayBeReExported)) send(node, flow.reExportsOf(node));
    }
    for (const [node, names] of this.#instancesIn(source)) send(node, names);
  }

  #leadsOf(name: string): readonly Lead[] {
    let leads = this.#nameLeads.get(name);
    if (leads) return leads;
    leads = this.#byName.get(name) ?? none;
    for (const { matches, lead } of this.#byGlob) if (matches(name)) leads = [...leads, lead];
    if (this.#nameLeads.size > 50_000) this.#nameLeads.clear();
    this.#nameLeads.set(name, leads);
    return leads;
  }
}

function nodesOfKinds(module: PythonModule, kinds: Lead["kinds"]): readonly SyntaxNode[] {
  if (kinds?.every((kind) => kind < nodeKinds.length)) {
    const lists = kinds.map((kind) => module.nodesOfKind(nodeKinds[kind] as string));
    return ([] as SyntaxNode[]).concat(...lists);
  }
  const nodes: SyntaxNode[] = [];
  module.data.kindIds.forEach((kind, id) => {
    if (!kinds || kinds.includes(kind)) nodes.push(module.node(id));
  });
  return nodes;
}

/** Adds the node, or those above it, that each lead points to. */
function follow(leads: readonly Lead[], from: number, data: TreeData, found: Candidates): void {
  const { kindIds, parents } = data;
  for (const { query, kinds, depth } of leads) {
    let ids = found.get(query);
    for (let id = from, left = depth; id >= 0 && left >= 0; id = parents[id] as number, left--) {
      if (kinds && !kinds.includes(kindIds[id] as number)) continue;
      if (!ids) {
        ids = new Set();
        found.set(query, ids);
      }
      if (depth === Infinity && ids.has(id)) break;
      ids.add(id);
    }
  }
}

function shapeOf(text: string, start: number, end: number): number {
  return (text.charCodeAt(start) * 961 + text.charCodeAt(end - 1) * 31 + end - start) & 0xfff;
}

function append(map: Map<string, Lead[]>, key: string, lead: Lead): void {
  const leads = map.get(key);
  if (leads) leads.push(lead);
  else map.set(key, [lead]);
}
