import { nearestName } from "./nearest-name.js";

/** What is wrong with the value of the option at `path`, as a message. */
type Check = (value: unknown, entry: string, path: string) => string | undefined;

/**
 * Every option of `T`, so the compiler refuses a list that is out of step with its type. Each has
 * `true`, the names of the options inside it, or a check of its shape.
 */
export type OptionNames<T> = {
  readonly [Name in keyof T]-?: true | Check | Names;
};

interface Names {
  readonly [name: string]: true | Check | Names;
}

/** For a name that is an option elsewhere, the sentence that says where it belongs. */
type Advice = Readonly<Record<string, string>>;

/** Throws a `TypeError` unless `given` is left out, or holds only options that `entry` has. */
export function checkOptions(entry: string, given: unknown, names: Names, advice?: Advice): void {
  const problem = optionsProblem(entry, given, names, advice);
  if (problem) throw new TypeError(problem);
}

/** The message of `checkOptions`, for a package that has an error of its own to throw. */
export function optionsProblem(
  entry: string,
  given: unknown,
  names: Names,
  advice: Advice = {},
  path = "",
): string | undefined {
  if (given === undefined) return undefined;
  if (!isObject(given)) {
    const what = path ? `The option "${path}"` : "The options";
    return `${what} of ${entry} must be an object, not ${kindOf(given)}.`;
  }
  const prefix = path && `${path}.`;
  for (const [name, value] of Object.entries(given)) {
    // It asks for nothing, and is what a spread of optional values leaves behind.
    if (value === undefined) continue;
    const rule = Object.hasOwn(names, name) ? names[name] : undefined;
    if (rule === true) continue;
    if (!rule) {
      const next = Object.hasOwn(advice, name) ? advice[name] : suggest(name, names, prefix);
      return `${entry} has no option "${prefix}${name}". ${next}`;
    }
    const problem =
      typeof rule === "function"
        ? rule(value, entry, prefix + name)
        : optionsProblem(entry, value, rule, {}, prefix + name);
    if (problem) return problem;
  }
  return undefined;
}

/** The part of `given` that an inner layer knows, which would refuse the rest. */
export function pickOptions<T>(names: OptionNames<T>, given: NoInfer<T>): T {
  const known = Object.entries(given as object).filter(([name]) => Object.hasOwn(names, name));
  return Object.fromEntries(known) as T;
}

/** For an option that is either a plain value, such as `false`, or options of its own. */
export function ifObject<T>(names: OptionNames<T>): Check {
  return (value, entry, path) =>
    typeof value === "object" ? optionsProblem(entry, value, names as Names, {}, path) : undefined;
}

/** For an option that lists files or folders. */
export const pathList: Check = (value, entry, path) => {
  const wanted = `The option "${path}" of ${entry} must be an array of paths`;
  if (!Array.isArray(value)) {
    const example = JSON.stringify([typeof value === "string" ? value : "folder/name"]);
    return `${wanted}, such as ${example}, not ${kindOf(value)}.`;
  }
  const at = value.findIndex((item) => typeof item !== "string" || item === "");
  return at < 0 ? undefined : `${wanted}, and ${path}[${at}] is ${kindOf(value[at])}.`;
};

/** For `files`, whose items are paths or `{ name, bytes }`. */
export const fileList: Check = (value, entry, path) => {
  if (!Array.isArray(value)) return pathList(value, entry, path);
  for (const [at, item] of value.entries()) {
    const problem = fileProblem(item);
    if (!problem) continue;
    return `The option "${path}" of ${entry} must be an array of paths and { name, bytes }, and ${path}[${at}]${problem}.`;
  }
  return undefined;
};

/** Whether a file in a folder can have this name. */
export function isFileName(name: string): boolean {
  return /^(?!\.\.?$)[^/\\\0]+$/.test(name) && Buffer.byteLength(name) <= 255;
}

function fileProblem(item: unknown): string | undefined {
  if (typeof item === "string" && item !== "") return undefined;
  if (!isObject(item)) return ` is ${kindOf(item)}`;
  const { name, bytes } = item as Record<string, unknown>;
  if (typeof name !== "string") return `.name is ${kindOf(name)}`;
  if (!isFileName(name)) {
    return ".name is no file's name. Give one of at most 255 bytes, without a folder";
  }
  const isBytes = Object.prototype.toString.call(bytes) === "[object Uint8Array]";
  return isBytes ? undefined : `.bytes is ${kindOf(bytes)}. Give a Uint8Array or a Buffer`;
}

function suggest(name: string, names: Names, prefix: string): string {
  const known = Object.keys(names);
  // As "memory" begins "memoryMb", and "maxRetry" all but begins "maxRetries".
  const stem = name.slice(0, Math.max(4, name.length - 1));
  const parent = known.find((one) => isObject(names[one]) && Object.hasOwn(names[one], name));
  const nearest = parent
    ? `${parent}.${name}`
    : (nearestName(name, known) ?? known.find((one) => name.length > 3 && one.startsWith(stem)));
  if (nearest) return `Did you mean "${prefix}${nearest}"?`;
  return `Choose from: ${known.join(", ")}.`;
}

function isObject(value: unknown): value is object {
  return Object.prototype.toString.call(value) === "[object Object]";
}

function kindOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (value === "") return "an empty string";
  // The class names a Map, a URL, a promise that was not awaited, or a signal without its braces.
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  const word = /^(Object|Array|String|Number|Boolean|Function)$/.test(kind)
    ? kind.toLowerCase()
    : kind;
  return `${/^[aeio]/i.test(word) ? "an" : "a"} ${word}`;
}
