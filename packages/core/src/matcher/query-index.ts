import {
  kindNames,
  type PythonModule,
  type SyntaxNode,
  type TreeData,
} from "@pyvet/analyzer/model";
import { nameFilter, qualify } from "../rule/name-filter.js";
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
  readonly #byKind: Lead[][] = kindNames.map(() => []);
  readonly #byWord = new Map<string, Lead[]>();
  readonly #byName = new Map<string, Lead[]>();
  readonly #byGlob: { matches: (name: string) => boolean; lead: Lead }[] = [];
  readonly #nameLeads = new Map<string, readonly Lead[]>();
  /** Marks the shapes of the words, so that most leaves are passed over without making a string. */
  readonly #shapes = new Uint8Array(1 << 12);

  constructor(queries: readonly { query: Query; options: Options }[]) {
    for (const [index, { query, options }] of queries.entries()) {
      const clue = clueOf(query, options);
      const lead = { query: index, kinds: query.kinds, depth: clue?.depth ?? 0 };
      if (!clue) {
        for (const kind of query.kinds ?? kindNames.keys()) this.#byKind[kind]?.push(lead);
        continue;
      }
      for (const word of clue.words) {
        append(this.#byWord, word, lead);
        this.#shapes[shapeOf(word, 0, word.length)] = 1;
      }
      const globs = clue.names.filter((name) => name.includes("*"));
      if (globs.length > 0) this.#byGlob.push({ matches: nameFilter(globs), lead });
      for (const name of qualify(clue.names)) append(this.#byName, name, lead);
    }
  }

  /** For each query with any, the ids of the nodes that it could match. */
  candidates(module: PythonModule): Candidates {
    const found: Candidates = new Map();
    this.#findByShape(module.data, found);
    if (this.#byName.size > 0) this.#findByName(module, found);
    return found;
  }

  #findByShape(data: TreeData, found: Candidates): void {
    const { source, kindIds, starts, ends, lastIds } = data;
    for (let id = 0; id < kindIds.length; id++) {
      const leads = this.#byKind[kindIds[id] as number] ?? none;
      if (leads.length > 0) follow(leads, id, data, found);
      if (
        lastIds[id] === id &&
        this.#shapes[shapeOf(source, starts[id] as number, ends[id] as number)]
      ) {
        follow(this.#byWord.get(source.slice(starts[id], ends[id])) ?? none, id, data, found);
      }
    }
  }

  /** Whatever resolves is a name that does, or has a child that does. */
  #findByName(module: PythonModule, found: Candidates): void {
    const seen = new Set<SyntaxNode>();
    for (const reference of module.references) {
      for (let node = reference.node as SyntaxNode | undefined; node; node = node.parent) {
        const names = module.resolve(node);
        if (names.length === 0 || seen.has(node)) break;
        seen.add(node);
        for (const name of names) follow(this.#leadsOf(name), node.id, module.data, found);
      }
    }
  }

  #leadsOf(name: string): readonly Lead[] {
    let leads = this.#nameLeads.get(name);
    if (leads) return leads;
    const globbed = this.#byGlob.filter(({ matches }) => matches(name)).map(({ lead }) => lead);
    leads = [...(this.#byName.get(name) ?? none), ...globbed];
    if (this.#nameLeads.size > 50_000) this.#nameLeads.clear();
    this.#nameLeads.set(name, leads);
    return leads;
  }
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
