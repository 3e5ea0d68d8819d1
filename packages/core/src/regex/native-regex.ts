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
const escaped = String.raw`\\[dDsSwWnrt!-/:;=?@[-\x60{-~]`;
const token = new RegExp(
  String.raw`\((?:\?:)?|[)|^$]|\\[bB]|(?:[*+?]|\{\d+(?:,\d*)?\})\??|${escaped}|\[\^?(?:${escaped}|[^[\]\\])+\]|[^[\]{}\\]`,
  "gy",
);

/**
 * Loading RE2 costs more than most checks, and it is slow. So where both engines read an expression
 * alike, and backtracking provably stays cheap, JavaScript's own engine is used on ASCII text.
 */
export function nativeRegex(expression: string): NativeRegex | undefined {
  const source = expression.replace(/^\(\?i\)/, "");
  const tokens = source.match(token) ?? [];
  if (tokens.join("") !== source || !/^[ -~]*$/.test(source)) return undefined;
  const cost = costOf(tokens);
  if (!cost || cost.paths > maxWays) return undefined;
  const maxLength = cost.loops <= 1 ? Infinity : (maxWays / cost.paths) ** (1 / cost.loops);
  if (cost.loops === 1 && cost.paths > 1000) return undefined;
  try {
    const body = tokens.map((part) => (part === "." ? "[^\\n]" : part)).join("");
    const regex = new RegExp(body, source === expression ? "" : "i");
    return { regex, suits: (text) => text.length <= maxLength && /^[\t-\r -~]*$/.test(text) };
  } catch {
    return undefined;
  }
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
