import { hang, indentOf, unhang } from "./indentation.js";
import {
  type Entry,
  joinReturns,
  paragraphs,
  proseOf,
  splitAtColon,
  splitReturns,
} from "./sections.js";
import type { DocumentedParameter, Style } from "./types.js";

interface Field extends Entry {
  readonly role: keyof typeof roles;
  /** What stands between the role and the colon: `int count` in `:param int count:`. */
  readonly argument: string;
}

const roles = {
  parameter: /^(param(eter)?|arg(ument)?|key(word)?|kwarg)$/,
  type: /^type$/,
  returns: /^(return|yield)s?$/,
  returnType: /^[ry]type$/,
  raises: /^(raises?|except(ion)?)$/,
};

export const sphinx: Style = {
  read(lines) {
    const { fields, prose } = splitFields(lines);
    const all = (role: Field["role"]) =>
      fields
        .filter((field) => field.role === role)
        .map(({ argument, head, rest }) => ({ argument, text: unhang(head, rest) }));
    const types = new Map(all("type").map(({ argument, text }) => [argument, text]));
    const returns = all("returns").map(({ argument, text }) => joinReturns(argument, text));
    return {
      ...readProse(prose),
      parameters: all("parameter").map(({ argument, text }) =>
        readParameter(argument, text, types),
      ),
      returns: joinReturns(all("returnType")[0]?.text ?? "", paragraphs(returns)),
      raises: all("raises").map(({ argument, text }) => ({ type: argument, description: text })),
    };
  },
  write({ parameters, returns, raises }) {
    const [returnType, returned] = splitReturns(returns);
    const fields = [
      ...parameters.flatMap(({ name, type, description }) => [
        hang(`:param ${name}:`, description),
        type && hang(`:type ${name}:`, type),
      ]),
      returned && hang(":returns:", returned),
      returnType && hang(":rtype:", returnType),
      ...raises.map(({ type, description }) => hang(`:raises ${type}:`, description)),
    ];
    return [fields.filter(Boolean).join("\n")];
  },
};

/** A field goes on until another field, or a new paragraph at the margin. */
function splitFields(lines: readonly string[]): { fields: Field[]; prose: string[] } {
  const fields: Field[] = [];
  const prose: string[] = [];
  let target = prose;
  for (const line of lines) {
    const field = readField(line);
    if (field) fields.push(field);
    const isApart = /^:[\w ]+:( |$)/.test(line) || (indentOf(line) === 0 && target.at(-1) === "");
    target = field?.rest ?? (isApart ? prose : target);
    if (!field) target.push(line.trim() ? line : "");
  }
  return { fields, prose };
}

function readField(line: string): Field | undefined {
  const [label, head] = (line.startsWith(":") && splitAtColon(line.slice(1))) || [];
  if (label === undefined || head === undefined) return undefined;
  const [word = ""] = label.split(" ");
  const role = (Object.keys(roles) as Field["role"][]).find((name) => roles[name].test(word));
  return role && { role, argument: label.slice(word.length).trim(), head, rest: [] };
}

function readParameter(
  argument: string,
  description: string,
  types: ReadonlyMap<string, string>,
): DocumentedParameter {
  // In `:param x, y:` both words are names.
  const space = /^[\w*]+(, [\w*]+)+$/.test(argument) ? -1 : argument.lastIndexOf(" ");
  const name = argument.slice(space + 1);
  return { name, type: types.get(name) ?? argument.slice(0, space + 1).trim(), description };
}

/** The style has no field for examples, so they stand under a heading or as bare doctests. */
function readProse(lines: readonly string[]): ReturnType<typeof proseOf> {
  const start = lines.findIndex((line) => /^(:?Examples?::? *$|>>> )/i.test(line));
  if (start < 0) return proseOf([{ kind: undefined, lines: [...lines] }]);
  const body = lines.slice(lines[start]?.startsWith(">>>") ? start : start + 1);
  const description = { kind: undefined, lines: lines.slice(0, start) };
  return proseOf([description, { kind: "examples", lines: body }]);
}
