/** A JavaScript expression that may stand in for RE2 on the texts that it suits. */
export interface NativeRegex {
  readonly regex: RegExp;
  readonly suits: (text: string) => boolean;
}

/** Bounds a backtracking search: it tries at most `paths * length ** loops` ways. */
interface Cost {
  paths: number;
  loops: number;
}

const maxWays = 100_000;
const escaped = String.raw`\\(?:[dDsSwWnrt!-/:;=?@[-\x60{-~]|x[\da-fA-F]{2}|x\{[\da-fA-F]+\})`;
const token = new RegExp(
  [
    String.raw`\((?:\?:)?|[)|^$]|\\[bB]`,
    String.raw`(?:[*+?]|\{\d+(?:,\d*)?\})\??`,
    String.raw`${escaped}|\[\^?(?:${escaped}|[^[\]\\])+\]|[^[\]{}\\]`,
  ].join("|"),
  "guy",
);

/** The parts of an expression, if it keeps to the syntax that both engines read alike. */
function tokensOf(source: string): string[] | undefined {
  const tokens = source.match(token) ?? [];
  return tokens.join("") === source ? tokens : undefined;
}

/**
 * Loading RE2 costs more than most checks, and it is slow. So where both engines read an expression
 * alike, and backtracking provably stays cheap, JavaScript's own engine is used.
 */
export function nativeRegex(expression: string): NativeRegex | undefined {
  const source = expression.replace(/^\(\?i\)/, "");
  const tokens = tokensOf(source);
  const cost = tokens && costOf(tokens);
  if (!cost || cost.paths > (cost.loops === 1 ? 1000 : maxWays)) return undefined;
  const maxLength = cost.loops <= 1 ? Infinity : (maxWays / cost.paths) ** (1 / cost.loops);
  // Beyond ASCII, the engines differ on what a letter, a digit or a space is.
  const asciiOnly = source !== expression || /\\[bdsw]/i.test(source);
  try {
    return {
      regex: new RegExp(tokens.map(toJavaScript).join(""), source === expression ? "u" : "iu"),
      suits: (text) => text.length <= maxLength && !(asciiOnly && /[^\t-\r -~]/.test(text)),
    };
  } catch {
    return undefined;
  }
}

function toJavaScript(part: string): string {
  if (part === ".") return "[^\\n]";
  return part.replace(/\\(?:x(?=\{)|[\W_])/g, (whole) =>
    whole === "\\x" ? "\\u" : `\\x${whole.charCodeAt(1).toString(16)}`,
  );
}

/** Text that every match contains, which spares most texts either engine. It may be empty. */
export function requiredText(expression: string): string {
  const tokens = /\(\?[^:]/.test(expression) ? [] : (tokensOf(expression) ?? []);
  let longest = "";
  let run = "";
  let depth = 0;
  for (const [index, part] of tokens.entries()) {
    if (part.startsWith("(")) depth++;
    else if (part === ")") depth--;
    else if (part === "|" && depth === 0) return "";
    const isRequired =
      depth === 0 && /^[\w :=#'"-]$/.test(part) && !/^[*+?{]/.test(tokens[index + 1] ?? "");
    run = isRequired ? run + part : "";
    if (run.length > longest.length) longest = run;
  }
  return longest;
}

/**
 * A search that succeeds, in linear time, on any text of which some part matches the expression.
 * It is the expression's longest stretch with no repeat, no anchor, and no class such as `\w`.
 */
export function hintOf(expression: string): RegExp | undefined {
  const tokens = /\(\?[^:]/.test(expression) ? [] : (tokensOf(expression) ?? []);
  // An item is a token, or a whole group.
  const items: string[][] = [];
  let depth = 0;
  for (const part of tokens) {
    if (depth === 0 && part === "|") return undefined;
    if (depth === 0 && !/^[*+?{]/.test(part)) items.push([]);
    items.at(-1)?.push(part);
    depth += part.startsWith("(") ? 1 : part === ")" ? -1 : 0;
  }
  let longest: string[] = [];
  let run: string[] = [];
  for (const item of items) {
    const isFixed = item.every((part) => !/^[*+?{^$]|\\[bdsw]/i.test(part));
    run = isFixed ? [...run, ...item] : [];
    if (run.length > longest.length) longest = run;
  }
  return longest.length > 0 ? nativeRegex(longest.join(""))?.regex : undefined;
}

/** Undefined where a group is repeated, which is what makes backtracking exponential. */
function costOf(tokens: readonly string[]): Cost | undefined {
  let at = 0;
  let repeatsGroup = false;
  const choice = (isTop: boolean): Cost => {
    const total = { paths: 0, loops: 0 };
    do {
      // A search that is not anchored starts again at every character.
      const branch = sequence(isTop && tokens[at] !== "^" ? 1 : 0);
      total.paths += branch.paths;
      total.loops = Math.max(total.loops, branch.loops);
    } while (tokens[at++] === "|");
    return total;
  };
  const sequence = (loops: number): Cost => {
    const cost = { paths: 1, loops };
    while (at < tokens.length && tokens[at] !== "|" && tokens[at] !== ")") {
      const part = tokens[at++] as string;
      if (part.startsWith("(")) {
        const group = choice(false);
        cost.paths *= group.paths;
        cost.loops += group.loops;
      } else if (part.startsWith("?")) {
        cost.paths *= 2;
      } else if (/^[*+{]/.test(part)) {
        repeatsGroup ||= tokens[at - 2] === ")";
        cost.loops++;
      }
    }
    return cost;
  };
  const cost = choice(true);
  return repeatsGroup ? undefined : cost;
}
