import type { Edit, PythonModule, SyntaxNode } from "@pyvet/core";

const aliases = {
  pd: "pandas",
  np: "numpy",
  plt: "matplotlib.pyplot",
  mpl: "matplotlib",
  mdates: "matplotlib.dates",
  mticker: "matplotlib.ticker",
  mpatches: "matplotlib.patches",
  mcolors: "matplotlib.colors",
  sns: "seaborn",
  sm: "statsmodels.api",
  smf: "statsmodels.formula.api",
};

const modules = `pandas numpy scipy matplotlib seaborn re json math cmath itertools functools
  collections statistics operator textwrap heapq bisect calendar datetime decimal fractions random
  string time copy io csv hashlib base64 unicodedata warnings`;

const members = {
  collections: "Counter defaultdict OrderedDict deque namedtuple",
  itertools: "combinations permutations accumulate zip_longest islice",
  functools: "reduce partial lru_cache",
  datetime: "timedelta timezone",
  decimal: "Decimal",
  fractions: "Fraction",
  dataclasses: "dataclass",
  io: "StringIO BytesIO",
  copy: "deepcopy",
  pprint: "pprint",
  typing: "Any Optional Union List Dict Tuple Set Callable Iterable Sequence",
  scipy: "stats optimize integrate interpolate ndimage sparse",
  "scipy.optimize": "curve_fit",
  "scipy.stats": "pearsonr spearmanr ttest_ind ttest_rel chi2_contingency f_oneway linregress",
  "matplotlib.ticker": "FuncFormatter PercentFormatter MaxNLocator",
};

/** An import that a name is known to come from. */
export interface KnownImport {
  readonly statement: string;
  readonly from: string;
  /** A module's name is often a variable's too, so it counts only before a dot. */
  readonly isModule: boolean;
}

export const wellKnownImports = new Map<string, KnownImport>();
for (const [name, from] of Object.entries(aliases)) {
  wellKnownImports.set(name, { statement: `import ${from} as ${name}`, from, isModule: true });
}
for (const name of modules.split(/\s+/)) {
  wellKnownImports.set(name, { statement: `import ${name}`, from: name, isModule: true });
}
for (const [from, names] of Object.entries(members)) {
  for (const name of names.split(" ")) {
    const statement = `from ${from} import ${name}`;
    wellKnownImports.set(name, { statement, from, isModule: from === "scipy" });
  }
}

/** Adds a statement above the code, after its docstring and its `__future__` imports. */
export function insertImport(module: PythonModule, statement: string): Edit {
  const isPreamble = (node: SyntaxNode, place: number): boolean =>
    node.kind === "future_import_statement" ||
    (place === 0 && node.children.length === 1 && /string$/.test(node.firstChild?.kind ?? ""));
  const first = module.root.namedChildren.find((node, place) => !isPreamble(node, place));
  const start = first?.start ?? 0;
  return { start, end: start, text: `${statement}\n` };
}
