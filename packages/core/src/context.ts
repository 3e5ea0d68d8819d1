import type { PythonVersion } from "@pyvet/analyzer";

/** A column of a given table. */
export interface GivenColumn {
  readonly name: string;
  /** As pandas prints it: `float64`, `object`, `datetime64[ns]`. */
  readonly dtype?: string;
  /** Every value that it has but the missing ones, where they are few and all of them text. */
  readonly values?: readonly string[];
  /** Else some of its cells, where those are all text. */
  readonly sample?: readonly string[];
  /** How many cells are missing. It comes with `values`. */
  readonly nulls?: number;
}

/** A variable that exists before the code runs. A `table` is a pandas DataFrame. */
export interface GivenVariable {
  readonly kind: "table" | "series" | "value";
  /** The Python type's name. */
  readonly type?: string;
  readonly columns?: readonly GivenColumn[];
  /** The names of a table's index levels. Left out, it has none. */
  readonly indexNames?: readonly string[];
}

/** The type of a host function's argument or result, as Python sees it. */
export type GivenType =
  | { readonly kind: "any" | "str" | "int" | "float" | "bool" | "None" }
  | { readonly kind: "literal"; readonly value: string | number | boolean }
  /** A list of dicts may arrive as a DataFrame of those rows. */
  | { readonly kind: "list"; readonly items: GivenType }
  /** Without `others`, it has no key but those of `fields`. */
  | { readonly kind: "dict"; readonly fields: readonly GivenField[]; readonly others?: GivenType }
  | { readonly kind: "union"; readonly members: readonly GivenType[] };

/** One key of a dict. */
export interface GivenField {
  readonly key: string;
  readonly type: GivenType;
  readonly required: boolean;
}

/** A function of the host that the code can call. */
export interface GivenFunction {
  /** In the order of positional arguments: each keyword, and the key of `input` that it sets. */
  readonly parameters: readonly { readonly name: string; readonly key: string }[];
  /** None for a key that it does not require stands for leaving that key out. */
  readonly input: GivenType;
  readonly output: GivenType;
}

/** Codes that a project's linter is told to ignore. */
export interface IgnoredCodes {
  /** Left out, the codes are ruff's, which flake8 shares. */
  readonly tool?: "pylint";
  /** Codes or their beginnings: `F401`, `S`, `ALL`. */
  readonly codes: readonly string[];
  /** Those that are selected. The longer of two beginnings decides. */
  readonly except?: readonly string[];
  /** The files that this holds for, from `folder`. Left out, it holds for all. */
  readonly glob?: string;
  readonly folder?: string;
  /** Whether a warning becomes a note, in place of being dropped. An error stays. */
  readonly asNote?: boolean;
}

/** How a project sorts its imports. */
export interface ImportSorter {
  /** The tool whose settings these are. */
  readonly name: "ruff" | "isort";
  /** Whether the project is known to ask for this order in the file's folder. */
  readonly isAskedFor: boolean;
  /** The tool's own settings, with `_` for `-` in their names: `force_single_line`. */
  readonly settings: Readonly<Record<string, boolean | number | string | readonly string[]>>;
  /** The top-level modules that the tool finds in the project's folders. */
  readonly firstParty: readonly string[];
  /** The folders beside those that have no `__init__.py`. The tools' releases differ on whether they are first party. */
  readonly plainFolders?: readonly string[];
}

/** Plain facts about where the code will run. A fact left out is unknown, not empty. */
export interface CheckContext {
  readonly pythonVersion?: PythonVersion | undefined;
  /** The oldest Python that must run the code, as `3.8`. It may be newer than pyvet knows. The default is `pythonVersion`, or 3.9. */
  readonly oldestPython?: string | undefined;
  readonly variables?: Readonly<Record<string, GivenVariable>>;
  /** The host's functions, by their names in Python. A variable of the same name hides one. */
  readonly functions?: Readonly<Record<string, GivenFunction>>;
  /** Names bound before the code runs, with what they stand for: `{ pd: "pandas" }`. */
  readonly prebound?: Readonly<Record<string, string>>;
  /** The files given to the run, as the code would name them. */
  readonly files?: readonly string[];
  /** Every top-level module that can be imported, the standard library's included. */
  readonly modules?: readonly string[];
  /** All the names that a module or class has, by its qualified name: `{ "scipy.stats": […] }`. */
  readonly members?: Readonly<Record<string, readonly string[]>>;
  /** The classes in `members` of which a call surely gives one: `{ "a.load": ["a.Table"] }`. */
  readonly returns?: Readonly<Record<string, readonly string[]>>;
  /** Versions of installed libraries, by top-level module. */
  readonly versions?: Readonly<Record<string, string>>;
  /** The project's own top-level packages and modules. */
  readonly firstParty?: readonly string[];
  /** The package that the file lies in, as `shop.web`. Left out, it is read from a relative path. */
  readonly package?: string;
  /** Names that the project adds to Python's builtins. */
  readonly builtins?: readonly string[];
  readonly ignoredCodes?: readonly IgnoredCodes[];
  readonly importSorter?: ImportSorter;
  /** Whether the code is part of a test suite. Left out, it is taken from the file's name. */
  readonly isTest?: boolean;
  /** Whether the code belongs to a package that is made for an index such as PyPI. */
  readonly isPublished?: boolean;
  /** The names that other files may take from this module. `*` is all of them. */
  readonly takenNames?: readonly string[];
  /** Whether some file of the project looks into type hints while it runs. */
  readonly readsAnnotations?: boolean;
  /** Whether the file's folder has an `__init__.py`. */
  readonly folderHasInit?: boolean;
  /** Whether the folder above that has one. */
  readonly parentHasInit?: boolean;
  /** Whether the code is one cell of a session, so that later cells may use what it leaves. */
  readonly cell?: boolean;
  /** What the code can reach though a sandbox would keep it out, by a grant or for want of one. */
  readonly reaches?: readonly ("network" | "programs")[];
  /** Taken from the file's extension when left out. */
  readonly sourceKind?: "module" | "notebook" | "stub";
}
