/** What replaces a deprecated alias of `typing`. `local` is the name to import it under. */
export interface Successor {
  readonly module: string;
  readonly member: string;
  readonly local: string;
}

const MOVED = {
  collections: "ChainMap Counter OrderedDict",
  "collections.abc": `AsyncGenerator AsyncIterable AsyncIterator Awaitable Callable Collection
    Container Coroutine Generator Hashable ItemsView Iterable Iterator KeysView Mapping MappingView
    MutableMapping MutableSequence MutableSet Reversible Sequence Sized ValuesView`,
  re: "Match Pattern",
};

const RENAMED: [alias: string, module: string, member: string, local?: string][] = [
  ["List", "builtins", "list"],
  ["Dict", "builtins", "dict"],
  ["Set", "builtins", "set"],
  ["FrozenSet", "builtins", "frozenset"],
  ["Tuple", "builtins", "tuple"],
  ["Type", "builtins", "type"],
  ["Text", "builtins", "str"],
  ["DefaultDict", "collections", "defaultdict"],
  ["Deque", "collections", "deque"],
  // Under its own name it would read as the old `typing.Set`.
  ["AbstractSet", "collections.abc", "Set", "AbstractSet"],
  ["ContextManager", "contextlib", "AbstractContextManager"],
  ["AsyncContextManager", "contextlib", "AbstractAsyncContextManager"],
];

/** By the alias's qualified name. All of them can be subscripted from Python 3.9 (PEP 585). */
export const successors: ReadonlyMap<string | undefined, Successor> = new Map([
  ...Object.entries(MOVED).flatMap(([module, names]) =>
    names
      .split(/\s+/)
      .map((member) => [`typing.${member}`, { module, member, local: member }] as const),
  ),
  ...RENAMED.map(
    ([alias, module, member, local = member]) =>
      [`typing.${alias}`, { module, member, local }] as const,
  ),
]);
