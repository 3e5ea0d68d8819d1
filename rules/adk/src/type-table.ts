import type { Release } from "./target.js";

/** What ADK can do with a type, as found by running its releases. */
export interface Support {
  /** The first release that can declare it. Missing if none can. */
  readonly declared?: Release;
  /** Whether its values are plain JSON, which needs no conversion. */
  readonly isJson: boolean;
  /** Missing where the function gets what its hint says, from any release. */
  readonly converted?: Release | "never";
}

export const json = (declared: Release): Support => ({ declared, isJson: true });
const raw = (declared: Release): Support => ({ declared, isJson: false, converted: "never" });

export const schemaless: Support = { isJson: false };
/** The standard library's other types, of which later releases declare whatever pydantic can. */
export const otherStandard: Support = { declared: "1.19", isJson: false };
export const fixedTuple: Support = raw("2.0");

const NAMED: [names: RegExp, support: Support][] = [
  [/^builtins\.(?:str|int|float|bool|list|dict)$|^typing\.(?:List|Dict|Text)$/, json("1.0")],
  [/^typing\.Any$/, json("1.10")],
  [/^builtins\.object$/, json("1.19")],
  [/^(?:typing|collections\.abc)\.(?:Mutable)?(?:Sequence|Mapping)$/, json("1.19")],
  [/^builtins\.(?:tuple|bytes)$|^typing\.Tuple$/, raw("1.19")],
  [/^datetime\.\w+$|^decimal\.Decimal$|^uuid\.UUID$|^pathlib\.\w+$/, raw("1.19")],
  [/^builtins\.(?:set|frozenset|complex)$|^typing\.(?:Set|FrozenSet)$/, raw("2.0")],
  [
    /^(?:typing|collections\.abc)\.Callable$|^builtins\.(?:any|callable|bytearray|range)$/,
    schemaless,
  ],
  [
    /^(?:io|socket|sqlite3|threading|pandas|polars|numpy|torch|PIL|matplotlib|requests|httpx)\./,
    schemaless,
  ],
];

/** Undefined for a name that the pack knows nothing about. */
export function supportOfName(qualifiedName: string): Support | undefined {
  return NAMED.find(([names]) => names.test(qualifiedName))?.[1];
}

const BASES: [names: RegExp, support: Support][] = [
  [/^enum\.\w+$/, { declared: "1.18", isJson: false, converted: "2.14" }],
  [/^pydantic\.(?:main\.)?BaseModel$/, { declared: "1.0", isJson: true, converted: "1.16" }],
  [/^typing\.TypedDict$/, json("2.0")],
  [/^typing\.NamedTuple$|^dataclasses\.dataclass$/, raw("2.0")],
];

/** For a class with this base or decorator. */
export function supportOfKind(qualifiedName: string): Support | undefined {
  return BASES.find(([names]) => names.test(qualifiedName))?.[1];
}
